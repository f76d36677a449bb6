import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "#catalogue";
import { engineRuns } from "../engine/engine";
import { database } from "../storage/database";
import { openStorage } from "../storage/journal";
import { migrate } from "../storage/migration";
import { reasonOf, t } from "../text/language";
import { openLink } from "./link";
import { checkPromise } from "./work";

interface Visit {
  screen: string;
  /** Counts the visits, so that a screen is opened anew when a link has changed its game. */
  number: number;
  problem?: string;
}

let ready: Promise<boolean> | undefined;

/** Each screen starts from all that is stored, by any tab or version. False if some of it is damaged. */
function catchUp(): Promise<boolean> {
  const refresh = () => database.refresh();
  const start = async () => void (await Promise.all([openStorage(), checkPromise()]));
  ready = (ready?.then(refresh, refresh) ?? start()).then(migrate);
  return ready;
}

/** The part of the address after the # is a screen's name, or a link that leads to a screen. */
export function useAddress(screens: string[]): [Visit | undefined, (screen: string) => void] {
  const [visit, setVisit] = useState<Visit>();
  const latest = useRef<Visit>({ screen: "", number: 0 });
  const show = (next: Visit) => {
    latest.current = next;
    setVisit(next);
    // A link is used once, so that a reload keeps what was played after it.
    if (location.hash.slice(1) !== next.screen) history.replaceState(null, "", `#${next.screen}`);
  };
  const arrive = (screen: string, problem?: string) =>
    show({ screen, problem, number: latest.current.number + 1 });

  const follow = async () => {
    const fragment = location.hash.slice(1);
    const isStillWanted = () => location.hash.slice(1) === fragment;
    try {
      const isSound = await catchUp();
      const screen = screens.includes(fragment) ? fragment : await openLink(fragment);
      if (isStillWanted()) arrive(screen, isSound ? undefined : t(say.kStoredGameIsDamaged));
    } catch (problem) {
      if (isStillWanted()) show({ ...latest.current, problem: t(say.kBadLink, reasonOf(problem)) });
    }
  };

  useLayoutEffect(() => {
    addEventListener("hashchange", follow);
    void follow().then(async () => {
      if (!(await engineRuns())) show({ ...latest.current, problem: t(say.kEngineCannotRun) });
    });
    return () => removeEventListener("hashchange", follow);
  }, []);

  const goTo = (screen: string) => {
    if (screen === latest.current.screen) arrive(screen);
    else location.hash = screen;
  };
  return [visit, goTo];
}
