import { useLayoutEffect, useState } from "preact/hooks";
import * as say from "#catalogue";
import type { NimView } from "../../engine/questions";
import type { Contest } from "../../state/contest";
import { type Counter, includes, pickingFor } from "../../state/picks";
import { t } from "../../text/language";
import { Button } from "../common/Button";
import { useMeasure } from "../common/scrolling";
import { followPointer, walk } from "./gestures";
import { fitCounters, Heaps, Ring, Track } from "./layouts";

export function Counters({ contest, view }: { contest: Contest; view: NimView }) {
  const { name } = contest.topic;
  const picking = pickingFor(name, view);
  const cloth = useMeasure<HTMLFieldSetElement>(fitCounters, [
    view.start,
    view.position.length,
    view.log.length === 0,
  ]);
  const [picked, setPicked] = useState<Counter[]>([]);
  const [focused, setFocused] = useState<Counter>();
  const mayMove = !view.ending && !contest.isComputersTurn;
  const { pointed } = contest;

  useLayoutEffect(() => {
    setPicked(pointed?.places?.map((place) => ({ heap: pointed.heap ?? 0, place })) ?? []);
    setFocused(undefined);
  }, [view, pointed]);

  const legal = new Set(mayMove ? view.legal : []);
  const isLegal = (counters: Counter[]) => legal.has(picking.move(counters, view));
  const canTap = (counter: Counter) => {
    const next = picking.afterTap(picked, counter, view);
    const putsBack = next.every((each) => includes(picked, each)) && name !== "grundy";
    return mayMove && (next.length === 0 || putsBack || isLegal(next));
  };

  /** Gives the counters in hand afterwards, or nothing if the tap is refused. */
  const tap = (counter: Counter) => {
    const next = picking.afterTap(picked, counter, view);
    if (!canTap(counter)) return void contest.check(picking.move(next, view));
    contest.dismissRefusal();
    setPicked(next);
    return next;
  };
  const play = (counters: Counter[]) => {
    // At once, or a double tap would make the friend's move too.
    setPicked([]);
    void contest.move(picking.move(counters, view));
  };

  const grab = (event: PointerEvent, counter: Counter) => {
    if (!cloth.current) return;
    let inHand: Counter[] | undefined;
    followPointer(event, cloth.current, {
      lift: () => {
        inHand = mayMove && includes(picked, counter) ? picked : tap(counter);
        return inHand !== undefined;
      },
      drop: () => inHand && play(inHand),
    });
  };

  // The counters are one stop for the Tab key.
  let tabStop = focused;
  const draw = (counter: Counter, face?: number) => {
    tabStop ??= counter;
    const isPicked = includes(picked, counter);
    const state = isPicked ? "picked" : canTap(counter) ? "free" : mayMove ? "barred" : "";
    return (
      <button
        key={counter.place}
        type="button"
        class={`counter ${state}`}
        tabIndex={includes([tabStop], counter) ? 0 : -1}
        aria-label={t(name === "candy" ? say.kCandyPiece : say.kCounter, counter.place + 1)}
        aria-pressed={isPicked}
        onFocus={() => setFocused(counter)}
        onClick={() => tap(counter)}
        onPointerDown={(event) => grab(event, counter)}
      >
        {face}
      </button>
    );
  };

  const press = (event: KeyboardEvent) => {
    if (event.key === "Escape" && mayMove) setPicked([]);
    if (cloth.current) walk(event, cloth.current);
  };
  const Layout = view.target > 0 ? Track : name === "circle" ? Ring : Heaps;
  const isReady = mayMove && picked.length > 0;
  return (
    <div class={`nim game-${name}`} data-position={view.position.join(" ")}>
      <fieldset ref={cloth} class="cloth" aria-label={t(say.kCounters)} onKeyDown={press}>
        {Layout({ view, draw })}
      </fieldset>
      {!view.ending && contest.wantsMoves && (
        <div class="take">
          <Button colour="leaf" idle={!isReady} onClick={() => play(picked)}>
            {isReady ? picking.button(picked, view) : t(mayMove ? picking.prompt : say.kThinking)}
          </Button>
          {isReady && <Button icon="close" label={t(say.kCancel)} onClick={() => setPicked([])} />}
        </div>
      )}
    </div>
  );
}
