import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { picture } from "../art/pictures";
import { BOARD_LESSONS, type Lesson, NIM_LESSONS } from "../state/lessons";
import { ANALYSIS } from "../state/link";
import { playSlot } from "../state/storage";
import { t } from "../text/language";
import { Icon } from "./common/Button";
import { Dialog } from "./common/Dialog";
import { LEVELS } from "./play/names";

export const NIM = "nim";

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

function Progress({ name }: { name: string }) {
  const saved = playSlot(name).read();
  const level = saved && LEVELS[saved.beaten - 1];
  return (
    <div class="progress">
      {saved && !saved.finished && saved.game.moves.length > 0 && <span>{t(say.kGoOn)}</span>}
      {level && (
        <b role="img" aria-label={t(say.kBeaten, t(level))}>
          {"★".repeat(saved.beaten)}
        </b>
      )}
    </div>
  );
}

type Entry = Pick<Lesson, "name" | "title" | "line">;

function Cards({ entries, children }: { entries: Entry[]; children?: ComponentChildren }) {
  return (
    <nav>
      <ol class="cards">
        {entries.map(({ name, title, line }, index) => (
          <li key={name} class={`colour${index % 5}`}>
            <a href={`#${name}`}>
              <Cover name={name} />
              <h2>
                <span class="step">{index + 1}</span> {t(title)}
              </h2>
              <p>{t(line)}</p>
              <Progress name={name} />
            </a>
          </li>
        ))}
      </ol>
      {children}
    </nav>
  );
}

export function NimMenu() {
  return <Cards entries={NIM_LESSONS} />;
}

export function Home() {
  const [showsNotices, setShowsNotices] = useState(false);
  return (
    <>
      <p class="tagline">{t(say.kTagline)}</p>
      <Cards entries={[{ name: NIM, title: say.kNim, line: say.kNimLine }, ...BOARD_LESSONS]}>
        <a class="card for-players" href={`#${ANALYSIS}`}>
          <Icon name="search" />
          <div>
            <h2>{t(say.kAnalysis)}</h2>
            <p>{t(say.kAnalysisLine)}</p>
          </div>
        </a>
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
