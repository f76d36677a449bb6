// The games of the last text with several that this tab has loaded. A text is read only once.
import { Engine, referee } from "../engine/engine";
import type { Game, ListedGame, Reading } from "../engine/questions";
import { collectionSlot } from "../storage/slots";
import { originOf } from "./origin";

/** A longer text gets a worker of its own, so that the board answers meanwhile. */
const SHORT_TEXT = 20_000;

export type Listed = ListedGame & { origin: string };

let current: Promise<Listed[]> | undefined;

async function readGames(text: string, rules: Game): Promise<Reading & { games: Listed[] }> {
  const reader = text.length > SHORT_TEXT ? new Engine() : undefined;
  const games: Listed[] = [];
  const list = (game: ListedGame) =>
    games.push({ ...game, origin: originOf(game.record, game.record.line.moves) });
  try {
    return { ...(await (reader ?? referee).ask("read", rules, { text }, list)), games };
  } finally {
    reader?.end();
  }
}

/** `rules` are for a text that names none. There are `games` only if it has several. */
export async function read(text: string, rules: Game): Promise<Reading & { games: Listed[] }> {
  const reading = await readGames(text, rules);
  if (reading.games.length > 0) {
    current = Promise.resolve(reading.games);
    collectionSlot.write({ text, rules });
  }
  return reading;
}

/** After a reload, the text has to be read again first. */
export function listedGames(): Promise<Listed[]> {
  const kept = collectionSlot.read();
  if (!kept) return Promise.resolve([]);
  current ??= readGames(kept.text, kept.rules).then(({ games }) => games);
  return current;
}
