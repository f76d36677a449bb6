import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { picture } from "../art/pictures";
import { practiceScreen } from "../state/practice";
import { Progress } from "../state/progress";
import { ANALYSIS, recentGames } from "../state/recent";
import { OPENINGS } from "../state/shelf";
import { BOARD_TOPICS, NIM_TOPICS, TOPICS, type Topic } from "../state/topics";
import { starsOf } from "../storage/slots";
import { t } from "../text/language";
import { Icon, type IconName } from "./common/Button";
import { Dialog } from "./common/Dialog";
import { LEVELS } from "./play/names";
import { RECENT } from "./Recent";

export const NIM = "nim";
export const PRACTICE = "practice";

/** Rows of pictures. A dot is a counter, and a number is a counter that shows it. */
const COVERS: Record<string, string[]> = {
  nim: [".", ". .", ". . ."],
  take: [". . . .", ". . ."],
  "21": ["19 20 21"],
  "100": ["98 99 100"],
  heaps: [".", ". . .", ". . . . ."],
  circle: [". .", ". _ .", ". ."],
  grundy: [". . . _ . ."],
  candy: ["candy candy", "candy candy candy"],
  rabbit: ["hound rabbit carrot"],
  pawnwar: ["wp bp wp"],
  antichess: ["bn wk bq"],
};

function Cover({ name }: { name: string }) {
  return (
    <div class={`cover game-${name}`} aria-hidden="true">
      {COVERS[name]?.map((row, line) => (
        <div key={line} class={`colour${[0, 2, 3][line]}`}>
          {row.split(" ").map((item, at) =>
            picture(item) ? (
              <img key={at} src={picture(item)} alt="" />
            ) : (
              <i key={at} class={item === "_" ? "gap" : "counter"}>
                {Number(item) || ""}
              </i>
            ),
          )}
        </div>
      ))}
    </div>
  );
}

function Standing({ name }: { name: string }) {
  const names = name === NIM ? NIM_TOPICS.map((topic) => topic.name) : [name];
  const stars = Math.max(...names.map(starsOf));
  const level = LEVELS[stars - 1];
  const games = names.map((each) => recentGames(each).peek());
  const goesOn = games.some((saved) => saved && !saved.finished && saved.game.moves.length > 0);
  return (
    <div class="progress">
      {goesOn && <span>{t(say.kGoOn)}</span>}
      {level && (
        <b role="img" aria-label={t(say.kBeaten, t(level))}>
          {"★".repeat(stars)}
        </b>
      )}
    </div>
  );
}

function Solved({ name }: { name: string }) {
  const count = new Progress(name).total;
  return <div class="progress">{count > 0 && <span>{t(say.kSolvedCount, count)}</span>}</div>;
}

type Entry = Pick<Topic, "name" | "title" | "line">;

interface CardsProps {
  entries: Entry[];
  isPractice?: boolean;
  children?: ComponentChildren;
}

function Cards({ entries, isPractice, children }: CardsProps) {
  return (
    <nav>
      <ol class="cards">
        {entries.map(({ name, title, line }, index) => (
          <li key={name} class={`colour${index % 5}`}>
            <a href={`#${isPractice ? practiceScreen(name) : name}`}>
              <Cover name={name} />
              <h2>
                <span class="step">{index + 1}</span> {t(title)}
              </h2>
              <p>{t(line)}</p>
              {isPractice ? <Solved name={name} /> : <Standing name={name} />}
            </a>
          </li>
        ))}
      </ol>
      {children}
    </nav>
  );
}

export function NimMenu() {
  return <Cards entries={NIM_TOPICS} />;
}

export function PracticeMenu() {
  return <Cards entries={TOPICS} isPractice />;
}

const OTHER_SCREENS: (Entry & { icon: IconName })[] = [
  { name: PRACTICE, icon: "star", title: say.kPractice, line: say.kPracticeLine },
  { name: OPENINGS, icon: "again", title: say.kOpenings, line: say.kOpeningsLine },
  { name: ANALYSIS, icon: "search", title: say.kAnalysis, line: say.kAnalysisLine },
  { name: RECENT, icon: "clock", title: say.kRecent, line: say.kRecentLine },
];

export function Home() {
  const [showsNotices, setShowsNotices] = useState(false);
  return (
    <>
      <p class="tagline">{t(say.kTagline)}</p>
      <Cards entries={[{ name: NIM, title: say.kNim, line: say.kNimLine }, ...BOARD_TOPICS]}>
        <div class="other-screens">
          {OTHER_SCREENS.map(({ name, icon, title, line }) => (
            <a key={name} class="card" href={`#${name}`}>
              <Icon name={icon} />
              <div>
                <h2>{t(title)}</h2>
                <p>{t(line)}</p>
              </div>
            </a>
          ))}
        </div>
      </Cards>
      <button type="button" class="small-print" onClick={() => setShowsNotices(true)}>
        {t(say.kLicences)}
      </button>
      {showsNotices && (
        <Dialog title={t(say.kLicences)} onClose={() => setShowsNotices(false)}>
          <textarea lang="en" aria-label={t(say.kLicences)} readOnly rows={18} value={NOTICES} />
        </Dialog>
      )}
    </>
  );
}
