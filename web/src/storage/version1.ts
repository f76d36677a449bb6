// What version 1 of the page kept in localStorage, as today's slots.
import * as v from "valibot";
import { referee } from "../engine/engine";
import type { Game } from "../engine/questions";
import { recordOf, savedRecordOf } from "../state/comments";
import { ANALYSIS, recentAnalyses, recentGames } from "../state/recent";
import { spelt, studyOf } from "../state/study";
import { topicOf } from "../state/topics";
import { pathTo, Tree } from "../state/tree";
import { checksum, parsed } from "./checksum";
import { BY_PERSON, between, gameSchema, type SavedPlay } from "./formats";
import type { Slots } from "./version2";

export const FIRST_PREFIX = "misere.v1.";

const firstPlay = v.object({
  game: gameSchema,
  earlier: v.optional(gameSchema),
  opponent: v.picklist(["computer", "friend"]),
  seat: between(0, 9),
  level: between(1, 5),
  beaten: between(0, 5),
  finished: v.boolean(),
});

const firstStudy = v.object({
  game: gameSchema,
  /** The PGN that the game was read from, if any. */
  source: v.string(),
  /** All the moves from the start, while the board is off the game's own line. */
  sideLine: v.optional(v.array(v.string())),
  ply: between(0, 1e6),
  flipped: v.boolean(),
});

const isSameStart = (first: Game, second: Game) =>
  JSON.stringify({ ...first, moves: [] }) === JSON.stringify({ ...second, moves: [] });

/** The newest of its screen, unless version 2 has been in use since. */
function timeAmong(entries: { time: number }[], isOld: boolean): number {
  const times = entries.map(({ time }) => time);
  return isOld ? Math.min(Date.now(), ...times) - 2 : Math.max(Date.now(), ...times) + 2;
}

async function fromPlay(text: string, topic: string, isOld: boolean): Promise<Slots | undefined> {
  const stored = parsed(text, firstPlay);
  if (!stored || topicOf(stored.game).name !== topic) return undefined;
  const { opponent, seat, level } = stored;
  const entries = recentGames(topic).all();
  const slots: Slots = { [`stars.${topic}`]: stored.beaten };
  const keep = async (game: Game, time: number, earlier?: string) => {
    const view = await referee.ask("view", game, {});
    const spelling = view.kind === "nim" ? { ...game, start: view.start } : game;
    const sequel = entries.find(
      ({ value }) =>
        (isSameStart(value.game, game) || isSameStart(value.game, spelling)) &&
        game.moves.every((move, ply) => move === value.game.moves[ply]),
    );
    if (isOld && sequel) return sequel.id;
    const movers = view.log.map((move) =>
      opponent === "friend" || move.seat === seat ? BY_PERSON : level,
    );
    const finished = view.ending !== null;
    const value: SavedPlay = { game, movers, earlier, opponent, seat, level, finished };
    const id = checksum(JSON.stringify(game));
    slots[`recent.${topic}.${id}`] = { time, value };
    return id;
  };
  const time = timeAmong(entries, isOld);
  const earlier = stored.earlier && (await keep(stored.earlier, time - 1).catch(() => undefined));
  await keep(stored.game, time, earlier);
  return slots;
}

async function fromStudy(text: string, isOld: boolean): Promise<Slots | undefined> {
  const stored = parsed(text, firstStudy);
  if (!stored) return undefined;
  const { game, source, sideLine = game.moves, ply, flipped } = stored;
  const rules = { ...game, start: "", moves: [] };
  const read = source ? await referee.ask("read", rules, { text: source }) : undefined;
  const loaded = await spelt(read ? savedRecordOf(read.record) : recordOf(game));
  const tree = new Tree(loaded.record);
  const nodes = [tree.root];
  for (const move of sideLine) nodes.push(tree.add(nodes.at(-1) ?? tree.root, move));
  const { record } = await spelt(tree.record);
  const entries = recentAnalyses().all();
  const { origin } = studyOf(record);
  if (isOld && entries.some(({ value }) => value.origin === origin)) return {};
  const path = pathTo(nodes[ply] ?? tree.root);
  const value = { ...studyOf(loaded.record), record, path, flipped, edited: true };
  return { [`recent.${ANALYSIS}.${checksum(text)}`]: { time: timeAmong(entries, isOld), value } };
}

/**
 * `name` follows the prefix. Nothing if the text is damaged. `isOld` says that version 2 has marked
 * it as migrated, which that page also did when it had failed to store it.
 */
export function fromVersion1(name: string, text: string, isOld: boolean) {
  const slots =
    name === ANALYSIS ? fromStudy(text, isOld) : fromPlay(text, name.replace("play.", ""), isOld);
  return slots.catch(() => undefined);
}
