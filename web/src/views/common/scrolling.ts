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
