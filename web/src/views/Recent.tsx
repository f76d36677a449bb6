import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { type Entry, type Recent, recentAnalyses, recentGames } from "../state/recent";
import { TOPICS, topicOf } from "../state/topics";
import { t, whenOf } from "../text/language";
import { tagOf, titleOf } from "../text/records";
import { Button } from "./common/Button";
import { Deleted } from "./common/Deleted";
import { Backup, useDatabase } from "./Keeping";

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

function rowsOf<Value extends object>(
  recent: Recent<Value>,
  describe: (value: Value) => string[],
): Row[] {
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
  const analyses = rowsOf(recentAnalyses(), ({ record, edited }) => [
    t(say.kAnalysisOf, titleOf(record) || t(topicOf(record.game).title)),
    edited ? t(say.kWithNotes) : "",
    tagOf(record, "Date") || tagOf(record, "UTCDate"),
    opening(record.moves.map(({ move }) => move)) || record.game.start,
    t(say.kMoveCount, Math.ceil(record.moves.length / 2)),
  ]);
  return [...games, ...analyses].sort((first, second) => second.time - first.time);
}

export function RecentList({ goTo }: { goTo: (screen: string) => void }) {
  const [deleted, setDeleted] = useState<(() => void)[]>([]);
  useDatabase();
  const rows = allRows();
  const restore = () => {
    deleted.at(-1)?.();
    setDeleted(deleted.slice(0, -1));
  };
  return (
    <div class="screen recent">
      <Backup />
      {deleted.length > 0 && <Deleted onUndo={restore} />}
      {rows.length === 0 && <p class="card">{t(say.kNothingRecent)}</p>}
      <ol class="entries">
        {rows.map((row) => (
          <li key={row.key} class="card">
            <button type="button" onClick={() => goTo(row.open())}>
              <b>{row.title}</b>
              <small>{[whenOf(row.time), ...row.details].filter(Boolean).join(" · ")}</small>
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
