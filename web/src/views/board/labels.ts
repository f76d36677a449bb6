import * as say from "#catalogue";
import type { BoardView } from "../../engine/questions";
import { t } from "../../text/language";
import { manName } from "../../text/men";

export type Mark = "last" | "movable" | "forced" | "picked" | "target" | "carrot";

const SPOKEN = {
  movable: say.kCanMove,
  forced: say.kCanMove,
  picked: say.kIsPickedUp,
  target: say.kIsTarget,
  last: undefined,
  carrot: undefined,
};

/** The library labels its squares in English, again at each change. Returns how to stop. */
export function keepLabelled(
  root: ShadowRoot,
  view: BoardView,
  marks: [string, Mark][],
): () => void {
  const label = () => {
    for (const element of root.querySelectorAll<HTMLElement>("[data-square]")) {
      const square = element.dataset.square ?? "";
      const man = view.men[square];
      const states = marks.flatMap(([at, mark]) => (at === square && SPOKEN[mark]) || []);
      const words = [square, man && manName(man, view.game.name), ...states.map((each) => t(each))];
      const text = words.filter(Boolean).join(", ");
      if (element.getAttribute("aria-label") !== text) element.setAttribute("aria-label", text);
    }
  };
  root.querySelector("table")?.setAttribute("aria-label", t(say.kBoard));
  label();
  const observer = new MutationObserver(label);
  observer.observe(root, { subtree: true, attributeFilter: ["aria-label"] });
  return () => observer.disconnect();
}
