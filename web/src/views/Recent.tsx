import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { type Entry, type Recent, recentAnalyses, recentGames } from "../state/recent";
import { TOPICS, topicOf } from "../state/topics";
import { currentLanguage, t } from "../text/language";
import { titleOf } from "../text/records";
import { Button } from "./common/Button";

export const RECENT = "recent";

interface Row {
  key: string;
  time: number;
  title: string;
  details: string[];
  /** Gives its screen. */
  open(): string;
  /** Gives how to bring it back. */
  remove(): () => void;
}

function rowsOf<Value>(recent: Recent<Value>, describe: (value: Value) => string[]): Row[] {
  return recent.all().map((entry: Entry<Value>) => {
    const [title = "", ...details] = describe(entry.value);
    return {
      key: entry.id,
      time: entry.time,
      title,
      details,
      open: () => {
        recent.open(entry.id);
        return recent.screen;
      },
      remove: () => {
        recent.remove(entry.id);
        return () => recent.put(entry);
      },
    };
  });
}

const opening = (moves: string[]) => moves.slice(0, 4).join(", ") + (moves.length > 4 ? "…" : "");

function allRows(): Row[] {
  const games = TOPICS.flatMap(({ name, title, isNim }) =>
    rowsOf(recentGames(name), ({ game, finished }) => [
      `${t(title)}: ${t(finished ? say.kFinished : say.kGoOn).toLowerCase()}`,
      isNim ? game.start : opening(game.moves),
      t(say.kMoveCount, isNim ? game.moves.length : Math.ceil(game.moves.length / 2)),
    ]),
  );
  const analyses = rowsOf(recentAnalyses(), ({ record }) => [
    t(say.kAnalysisOf, titleOf(record) || t(topicOf(record.game).title)),
    opening(record.line.moves.map(({ move }) => move)) || record.game.start,
    t(say.kMoveCount, Math.ceil(record.line.moves.length / 2)),
  ]);
  return [...games, ...analyses].sort((first, second) => second.time - first.time);
}

export function RecentList({ goTo }: { goTo: (screen: string) => void }) {
  const [deleted, setDeleted] = useState<(() => void)[]>([]);
  const rows = allRows();
  const restore = () => {
    deleted.at(-1)?.();
    setDeleted(deleted.slice(0, -1));
  };
  const when = (time: number) =>
    new Date(time).toLocaleString(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="screen recent">
      {deleted.length > 0 && (
        <div class="buttons" role="status">
          <p>{t(say.kDeleted)}</p>
          <Button icon="undo" colour="sky" onClick={restore}>
            {t(say.kUndoButton)}
          </Button>
        </div>
      )}
      {rows.length === 0 && <p class="card">{t(say.kNothingRecent)}</p>}
      <ol class="entries">
        {rows.map((row) => (
          <li key={row.key} class="card">
            <button type="button" onClick={() => goTo(row.open())}>
              <b>{row.title}</b>
              <small>{[when(row.time), ...row.details].filter(Boolean).join(" · ")}</small>
            </button>
            <Button
              icon="bin"
              label={t(say.kDelete)}
              onClick={() => setDeleted([...deleted, row.remove()])}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}
