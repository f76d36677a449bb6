import { useEffect, useState } from "preact/hooks";
import * as say from "#catalogue";
import { referee } from "../engine/engine";
import { reasonOf, t } from "../text/language";
import { openLink } from "./link";

interface Visit {
  screen: string;
  /** Counts the visits, so that a screen is opened anew when a link has changed its game. */
  number: number;
  problem?: string;
}

async function engineRuns(): Promise<boolean> {
  const game = { name: "rabbit", switches: {}, start: "", moves: [] };
  return referee.ask("view", game, {}).then(
    () => true,
    () => false,
  );
}

/** The part of the address after the # is a screen's name, or a link that leads to a screen. */
export function useAddress(screens: string[]): [Visit | undefined, (screen: string) => void] {
  const [visit, setVisit] = useState<Visit>();
  const arrive = (screen: string) =>
    setVisit((last) => ({ screen, number: (last?.number ?? 0) + 1 }));
  const complain = (problem: string) =>
    setVisit((last) => ({ screen: "", number: 0, ...last, problem }));

  useEffect(() => {
    const follow = async () => {
      const fragment = location.hash.slice(1);
      if (screens.includes(fragment)) return arrive(fragment);
      try {
        const screen = await openLink(fragment);
        if (location.hash.slice(1) === fragment) arrive(screen);
      } catch (problem) {
        complain(t(say.kBadLink, reasonOf(problem)));
      }
    };
    void follow();
    void engineRuns().then((runs) => runs || complain(t(say.kEngineCannotRun)));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  // A link is used once, so that a reload keeps what was played after it.
  useEffect(() => {
    const isLink = !screens.includes(location.hash.slice(1));
    if (visit && isLink) history.replaceState(null, "", `#${visit.screen}`);
  }, [visit, screens]);

  const goTo = (screen: string) => {
    if (screen === visit?.screen) arrive(screen);
    else location.hash = screen;
  };
  return [visit, goTo];
}
