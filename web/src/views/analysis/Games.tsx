import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as say from "#catalogue";
import type { Study } from "../../state/study";
import { t } from "../../text/language";
import { detailsOf, titleOf } from "../../text/records";
import { Button } from "../common/Button";
import { useFollowing } from "../common/scrolling";

/** Thousands of rows at once would slow every key down. */
const PAGE_ROWS = 100;

/** Buttons and not a menu, which would take the arrow keys from the moves. */
export function Games({ study }: { study: Study }) {
  const { games, saved, loading } = study;
  const [search, setSearch] = useState("");
  const [first, setFirst] = useState(0);
  const current = useMemo(() => study.gameIndex, [saved.origin, loading, games]);
  const copies = useMemo(() => study.copies, [saved.origin, saved.edited]);
  const rows = useMemo(
    () =>
      games.map((game, index) => ({
        index,
        title: `${index + 1}. ${titleOf(game.record)}`,
        details: detailsOf(game),
        origin: game.origin,
      })),
    [games],
  );
  const noteOf = (origin: string) => (copies.has(origin) ? t(say.kWithNotes) : "");
  const found = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    return rows.filter(({ title, details, origin }) =>
      `${title} ${details} ${noteOf(origin)}`.toLowerCase().includes(wanted),
    );
  }, [rows, search, copies]);
  useLayoutEffect(() => setSearch(""), [games]);
  useLayoutEffect(() => {
    const place = Math.max(
      0,
      found.findIndex(({ index }) => index === current),
    );
    setFirst(place - (place % PAGE_ROWS));
  }, [found, current]);
  const list = useFollowing<HTMLOListElement>("[aria-current=true]", [current, games, first]);
  const end = Math.min(first + PAGE_ROWS, found.length);
  return (
    <section class="card">
      <h2>{t(say.kGamesOfFile)}</h2>
      {games.length > PAGE_ROWS && (
        <div class="pages">
          <label class="field">
            {t(say.kFindGame)}
            <input
              type="search"
              value={search}
              onInput={(event) => setSearch(event.currentTarget.value)}
            />
          </label>
          <Button
            icon="back"
            label={t(say.kEarlierGames)}
            idle={first === 0}
            onClick={() => setFirst(first - PAGE_ROWS)}
          />
          <span role="status">{`${Math.min(first + 1, end)}–${end} / ${found.length}`}</span>
          <Button
            icon="forward"
            label={t(say.kLaterGames)}
            idle={end === found.length}
            onClick={() => setFirst(end)}
          />
        </div>
      )}
      <ol ref={list} class="entries games">
        {found.slice(first, end).map(({ index, title, details, origin }) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index === current}
              onClick={() => study.chooseGame(index)}
            >
              <b>{title}</b>
              {noteOf(origin) && <mark>{noteOf(origin)}</mark>}
              <small>{details}</small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
