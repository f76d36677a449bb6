import { useLayoutEffect, useRef } from "preact/hooks";

/** For a positioned list: keeps the item that `selector` finds in its middle, without moving the page. */
export function useFollowing<List extends HTMLElement>(selector: string, changes: unknown[]) {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>(selector);
    list.current?.scrollTo({ top: (item?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, changes);
  return list;
}

/** Scrolls to the top, unless the stage is in sight as it is. */
export function showPosition(): void {
  const { top = 0 } = document.querySelector(".stage")?.getBoundingClientRect() ?? {};
  if (top < 0) scrollTo({ top: 0 });
}

/** Calls `measure` at once, and again whenever the element's size or one of `changes` changes. */
export function useMeasure<Box extends HTMLElement>(
  measure: (box: Box) => void,
  changes: unknown[] = [],
) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    let frame = 0;
    // An observer may not change sizes itself.
    const observer = new ResizeObserver(() => {
      frame = requestAnimationFrame(() => measure(element));
    });
    measure(element);
    observer.observe(element, { box: "border-box" });
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, changes);
  return box;
}
