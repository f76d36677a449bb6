// How tapping counters spells a Nim move. Whether that move is allowed is for the engine to say.
import type { Message } from "#catalogue";
import * as say from "#catalogue";
import type { NimView } from "../engine/questions";
import { t } from "../text/language";

export interface Counter {
  heap: number;
  place: number;
}

export interface Picking {
  prompt: Message<0>;
  afterTap(picked: Counter[], tapped: Counter, view: NimView): Counter[];
  move(picked: Counter[], view: NimView): string;
  button(picked: Counter[], view: NimView): string;
}

export function includes(counters: Counter[], { heap, place }: Counter): boolean {
  return counters.some((each) => each.heap === heap && each.place === place);
}

export function run(heap: number, first: number, end: number): Counter[] {
  return Array.from({ length: end - first }, (_, step) => ({ heap, place: first + step }));
}

function byHeap(picked: Counter[]): string {
  const heaps = [...new Set(picked.map(({ heap }) => heap))];
  const amount = (heap: number) => picked.filter((each) => each.heap === heap).length;
  return heaps.map((heap) => `${heap + 1} ${amount(heap)}`).join(" ");
}

function oneByOne(move: (picked: Counter[]) => string): Picking {
  return {
    prompt: say.kPickCounters,
    afterTap: (picked, tapped) =>
      includes(picked, tapped)
        ? picked.filter((each) => !includes([tapped], each))
        : [...picked, tapped],
    move,
    button: (picked) => t(say.kTakeButton, picked.length),
  };
}

const said = (picked: Counter[], view: NimView) => (view.position[0] ?? 0) + picked.length;

const countingUp: Picking = {
  prompt: say.kPickNumber,
  afterTap: (picked, tapped, view) =>
    includes(picked.slice(-1), tapped) ? [] : run(0, view.position[0] ?? 0, tapped.place + 1),
  move: (picked, view) => String(said(picked, view)),
  button: (picked, view) => t(say.kSayButton, said(picked, view)),
};

const splitting: Picking = {
  prompt: say.kPickCut,
  afterTap: (picked, tapped, { position }) =>
    includes(picked.slice(0, 1), tapped)
      ? []
      : run(tapped.heap, tapped.place, position[tapped.heap] ?? 0),
  move: byHeap,
  button: (picked) => t(say.kSplitButton, picked[0]?.place ?? 0, picked.length),
};

const fromOneHeap = oneByOne((picked) => String(picked.length));
const fromHeaps = oneByOne(byHeap);
const fromRing = oneByOne((picked) =>
  picked
    .map(({ place }) => place + 1)
    .sort((first, second) => first - second)
    .join(" "),
);

export function pickingFor(name: string, view: NimView): Picking {
  if (view.target > 0) return countingUp;
  return { take: fromOneHeap, circle: fromRing, grundy: splitting }[name] ?? fromHeaps;
}
