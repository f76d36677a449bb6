// A game in the part of an address after the #. This is a released format; docs/page.md gives it.
import * as say from "#catalogue";
import { Engine, referee } from "../engine/engine";
import type { Game } from "../engine/questions";
import { checksum } from "../storage/checksum";
import type { SavedPlay, SavedSet } from "../storage/formats";
import { taskSlot } from "../storage/slots";
import { quoted, reasonOf, t } from "../text/language";
import { recordOf } from "./comments";
import { practiceScreen } from "./practice";
import { LEVELS, Progress, setTasks } from "./progress";
import { ANALYSIS, recentAnalyses, recentGames } from "./recent";
import { keepSet, setIdOf, setSlot } from "./sets";
import { glanceAt, studyOf } from "./study";
import { nextPlay } from "./table";
import { topicOf } from "./topics";

const VERSION = "1";
const LARGEST_SET = 60;
const LARGEST_SEED = 2 ** 31 - 1;

function addressOf(fields: URLSearchParams): string {
  const readable = fields.toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
  // A message app takes punctuation at the end of a link for part of the sentence.
  const whole = readable.replace(/[\W_]$/, (last) =>
    last === "="
      ? last
      : `%${(last === "+" ? " " : last).charCodeAt(0).toString(16)}`.toUpperCase(),
  );
  return `${location.href.replace(/[?#].*/, "")}#${whole}`;
}

/** With a ply, the link opens on the analysis board. */
export function linkTo(game: Game, extra: { ply?: number; opponent?: "friend" } = {}): string {
  const fields = new URLSearchParams({ v: VERSION, game: game.name, ...game.switches });
  if (game.start) fields.set("start", game.start);
  for (const [key, value] of Object.entries(extra)) fields.set(key, String(value));
  if (game.moves.length > 0) fields.set("moves", game.moves.join(","));
  return addressOf(fields);
}

/** It holds the positions themselves, since a later release may make others from the same seed. */
export function linkToSet({ games, level, seed }: SavedSet): string {
  const { target: _, ...rules } = games[0]?.switches ?? {};
  const exercises = games
    .map(({ start, switches }) => (switches.target ? `${start}*${switches.target}` : start))
    .join(",");
  const fields = new URLSearchParams({ v: VERSION, game: games[0]?.name ?? "", ...rules });
  for (const [key, value] of Object.entries({ level, seed, sum: checksum(exercises), exercises }))
    if (value !== undefined) fields.set(key, String(value));
  return addressOf(fields);
}

/** The part after the #, if the text is one of the page's links. */
export function linkIn(text: string): string | undefined {
  return /^[^\s#]*#((?:v|game)=.*)$/.exec(text.trim())?.[1];
}

/** Stores a game as the one being played, and gives its screen. */
export function sitDownTo(
  game: Game,
  players: Partial<Pick<SavedPlay, "seat" | "opponent">>,
): string {
  const { name } = topicOf(game);
  const recent = recentGames(name);
  const begun = recent.begin({ ...nextPlay(game), ...players });
  recent.save({ ...begun, opponent: players.opponent ?? begun.opponent });
  return name;
}

/** For a game that is stored already. */
export function analyse(game: Game, ply: number, flipped: boolean): string {
  glanceAt({ ...studyOf(recordOf(game), ply), flipped });
  return ANALYSIS;
}

function keepAnalysis(game: Game, ply: number): string {
  const recent = recentAnalyses();
  const wanted = studyOf(recordOf(game), ply);
  recent.save({ ...recent.begin(wanted), path: wanted.path });
  return ANALYSIS;
}

function numberIn(name: string, text: string | undefined, least: number, most: number) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(t(say.kOutOfRange, name, least, most, quoted(text)));
}

/** Fails at the first one that is no exercise. */
async function checkExercises(games: Game[]): Promise<void> {
  const solver = games[0] && topicOf(games[0]).isNim ? undefined : new Engine();
  for (const [index, game] of games.entries()) {
    try {
      if ((await referee.ask("view", game, {})).ending) throw new Error(t(say.kGameIsOver));
      if ((await (solver ?? referee).ask("wins", game, {})) === false)
        throw new Error(t(say.kNoWinThere));
    } catch (problem) {
      solver?.end();
      throw new Error(t(say.kBadExercise, index + 1, reasonOf(problem)));
    }
  }
  solver?.end();
}

async function openSet(name: string, exercises: string, fields: Record<string, string>) {
  const { level, seed, sum, ...switches } = fields;
  if (sum !== undefined && sum !== checksum(exercises)) throw new Error(t(say.kLinkIsCut));
  const heading = {
    level: numberIn("level", level, 1, LEVELS.length),
    seed: numberIn("seed", seed, 0, LARGEST_SEED),
  };
  const games = exercises
    .split(",")
    .filter(Boolean)
    .map((text) => {
      const [start = "", target] = text.split("*");
      return { name, switches: target ? { ...switches, target } : switches, start, moves: [] };
    });
  const [game] = games;
  if (!game || games.length > LARGEST_SET)
    throw new Error(t(say.kSetSize, LARGEST_SET, games.length));
  const topic = topicOf(game).name;
  if (setSlot(topic, setIdOf(games)).isEmpty()) await checkExercises(games);
  const tasks = setTasks(keepSet(topic, { games, ...heading, isAssigned: true }));
  const progress = new Progress(topic);
  const task = tasks.find((each) => progress.isOpen(each)) ?? tasks[0];
  if (task) taskSlot(topic).write(task);
  return practiceScreen(topic);
}

/** Stores the link's game and gives its screen, or fails with the reason and changes nothing. */
export async function openLink(fragment: string): Promise<string> {
  const {
    v,
    game: name,
    start = "",
    moves = "",
    ply,
    opponent,
    exercises,
    ...switches
  } = Object.fromEntries(new URLSearchParams(fragment));
  if (v !== undefined && v !== VERSION)
    throw new Error(t(say.kOtherLinkVersion, quoted(v), VERSION));
  if (v === undefined || name === undefined) throw new Error(t(say.kUnknownLink, quoted(fragment)));

  if (exercises !== undefined) return openSet(name, exercises, switches);
  if (opponent !== undefined && opponent !== "friend")
    throw new Error(t(say.kBadLinkOpponent, quoted(opponent)));
  const game = { name, switches, start, moves: moves === "" ? [] : moves.split(",") };
  const view = await referee.ask("view", game, {});
  const players = { seat: view.turn, ...(opponent && ({ opponent } as const)) };
  if (view.kind === "nim") return sitDownTo({ ...game, start: view.start }, players);
  if (ply === undefined) {
    // The engine has turned these into a start, but the next game should have them too.
    const kept = Object.entries(switches).filter(([key]) => key === "men" || key === "shuffle");
    const rules = { ...view.game.switches, ...Object.fromEntries(kept) };
    const from = view.hasUsualStart ? "" : view.game.start || start;
    return sitDownTo({ ...view.game, switches: rules, start: from }, players);
  }
  if (!/^\d+$/.test(ply) || Number(ply) > view.log.length) {
    throw new Error(t(say.kBadLinkPly, view.log.length, quoted(ply)));
  }
  return keepAnalysis(view.game, Number(ply));
}
