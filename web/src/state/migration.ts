// Brings what version 1 of the page stored into today's slots, and leaves it there for that page.
import * as v from "valibot";
import { engineRuns, referee } from "../engine/engine";
import type { Game } from "../engine/questions";
import { ANALYSIS, recentAnalyses, recentGames } from "./recent";
import {
  awardStars,
  BY_PERSON,
  between,
  checksum,
  gameSchema,
  ofBrowser,
  parsed,
  slot,
} from "./storage";
import { TOPICS, type Topic, topicOf } from "./topics";
import { pathTo, recordOf, Tree } from "./tree";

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

async function migratePlay(text: string, topic: Topic): Promise<boolean> {
  const stored = parsed(text, firstPlay);
  if (!stored || topicOf(stored.game) !== topic) return false;
  const { opponent, seat, level } = stored;
  awardStars(topic.name, stored.beaten);
  const recent = recentGames(topic.name);
  const keep = async (game: Game, earlier?: string) => {
    const { log, ending } = await referee.ask("view", game, {});
    const movers = log.map((move) =>
      opponent === "friend" || move.seat === seat ? BY_PERSON : level,
    );
    recent.begin({ game, movers, earlier, opponent, seat, level, finished: ending !== null });
    return recent.openId;
  };
  await keep(stored.game, stored.earlier && (await keep(stored.earlier).catch(() => undefined)));
  return true;
}

async function migrateStudy(text: string): Promise<boolean> {
  const stored = parsed(text, firstStudy);
  if (!stored) return false;
  const { game, source, sideLine = game.moves, ply, flipped } = stored;
  const rules = { ...game, start: "", moves: [] };
  const read = source ? await referee.ask("read", rules, { text: source, index: 0 }) : undefined;
  const tree = new Tree(read?.record ?? recordOf(game));
  const nodes = [tree.root];
  for (const move of sideLine) nodes.push(tree.add(nodes.at(-1) ?? tree.root, move));
  const record = new Tree(await referee.ask("complete", tree.record.game, { record: tree.record }))
    .record;
  recentAnalyses().begin({ record, path: pathTo(nodes[ply] ?? tree.root), flipped, edited: true });
  return true;
}

/** Each stored text is migrated once. False if one of them is damaged. */
export async function migrate(): Promise<boolean> {
  const steps = TOPICS.map(
    (topic) => [`play.${topic.name}`, (text: string) => migratePlay(text, topic)] as const,
  );
  let isSound = true;
  for (const [name, step] of [...steps, [ANALYSIS, migrateStudy] as const]) {
    const text = ofBrowser.get(`misere.v1.${name}`);
    const migrated = slot(`migrated.${name}`, v.string());
    if (text === null || migrated.read() === checksum(text)) continue;
    // Without the engine, a sound game would pass for a damaged one.
    if (!(await engineRuns())) break;
    if (!(await step(text).catch(() => false))) isSound = false;
    migrated.write(checksum(text));
  }
  return isSound;
}
