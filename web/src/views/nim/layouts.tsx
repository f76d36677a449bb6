// Where the counters lie in each game.
import type { ComponentChildren } from "preact";
import * as say from "#catalogue";
import type { NimView } from "../../engine/questions";
import { type Counter, run } from "../../state/picks";
import { t } from "../../text/language";

interface Props {
  view: NimView;
  draw: (counter: Counter, face?: number) => ComponentChildren;
}

const SMALLEST_PIXELS = 20;
const LARGEST_PIXELS = 84;

/** Makes the counters as large as lets all of them be seen. If none does, the cloth scrolls. */
export function fitCounters(cloth: HTMLElement): void {
  const tryOut = (size: number) => cloth.style.setProperty("--most", `${size}px`);
  let [least, most] = [SMALLEST_PIXELS, LARGEST_PIXELS];
  while (least < most) {
    const size = Math.ceil((least + most) / 2);
    tryOut(size);
    if (cloth.scrollHeight <= cloth.clientHeight) least = size;
    else most = size - 1;
  }
  tryOut(least);
}

export function Heaps({ view: { position, log }, draw }: Props) {
  // The counters keep the size that they had at the start.
  const earlierSizes = log.map(({ places }) => (places?.at(-1) ?? 0) + 1);
  const sizes = { "--longest": Math.max(...position, ...earlierSizes), "--heaps": position.length };
  return (
    <div class={position.length === 1 ? "heaps single" : "heaps"} style={sizes}>
      {position.map((size, heap) => (
        <fieldset
          key={heap}
          class={`heap colour${heap % 5}`}
          aria-label={`${t(say.kHeap, heap + 1)}: ${size}`}
        >
          <span class="heap-name" aria-hidden="true">
            {position.length > 1 && <small>{t(say.kHeap, heap + 1)}</small>}
            {size}
          </span>
          <div>{run(heap, 0, size).map((counter) => draw(counter))}</div>
        </fieldset>
      ))}
    </div>
  );
}

export function Ring({ view: { position }, draw }: Props) {
  return (
    <div class="ring" style={{ "--places": position.length }}>
      {position.map((isThere, place) => (
        <div key={place} class={`place colour${place % 4}`} style={{ "--place": place }}>
          {isThere === 1 && draw({ heap: 0, place }, place + 1)}
        </div>
      ))}
    </div>
  );
}

/** The numbers up to the target. Those that have been said show who said them. */
export function Track({ view: { position, target, log }, draw }: Props) {
  const count = position[0] ?? 0;
  const seatAt = (place: number) => log.find((move) => move.places?.includes(place))?.seat;
  return (
    <div class="track colour2" style={{ "--columns": target > 35 ? 10 : 7 }}>
      {run(0, 0, count).map(({ place }) => (
        <span
          key={`said${place}`}
          class={`said colour${((seatAt(place) ?? 4) * 3) % 5}`}
          aria-hidden="true"
        >
          {place + 1}
        </span>
      ))}
      {run(0, count, target).map((counter) => draw(counter, counter.place + 1))}
    </div>
  );
}
