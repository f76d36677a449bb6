// A game in the part of an address after the #. This is a released format; docs/page.md gives it.
import * as say from "#catalogue";
import { referee } from "../engine/engine";
import type { Game } from "../engine/questions";
import { quoted, reasonOf, t } from "../text/language";
import { practiceScreen } from "./practice";
import { ANALYSIS, recentAnalyses, recentGames } from "./recent";
import { setSlot, taskSlot } from "./storage";
import { studyOf } from "./study";
import { nextPlay } from "./table";
import { topicOf } from "./topics";
import { recordOf } from "./tree";

const VERSION = "1";
const LARGEST_SET = 60;

function addressOf(fields: URLSearchParams): string {
  const readable = fields.toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
  return `${location.href.replace(/[?#].*/, "")}#${readable}`;
}

/** With a ply, the link opens on the analysis board. */
export function linkTo(game: Game, ply?: number): string {
  const fields = new URLSearchParams({ v: VERSION, game: game.name, ...game.switches });
  if (game.start) fields.set("start", game.start);
  if (ply !== undefined) fields.set("ply", String(ply));
  if (game.moves.length > 0) fields.set("moves", game.moves.join(","));
  return addressOf(fields);
}

/** It holds the positions themselves, since a later release may make others from the same seed. */
export function linkToSet(games: Game[]): string {
  const starts = games.map(({ start, switches }) =>
    switches.target ? `${start}*${switches.target}` : start,
  );
  return addressOf(
    new URLSearchParams({ v: VERSION, game: games[0]?.name ?? "", exercises: starts.join(",") }),
  );
}

/** The part after the #, if the text is one of the page's links. */
export function linkIn(text: string): string | undefined {
  return /^[^\s#]*#((?:v|game)=.*)$/.exec(text.trim())?.[1];
}

/** Stores a game as the one being played, with the player to move, and gives its screen. */
export function sitDownTo(game: Game, seat: number): string {
  const { name } = topicOf(game);
  recentGames(name).begin({ ...nextPlay(game), seat });
  return name;
}

export function analyse(game: Game, ply: number, flipped = false): string {
  const recent = recentAnalyses();
  const wanted = { ...studyOf(recordOf(game), ply), flipped };
  recent.save({ ...recent.begin(wanted), path: wanted.path, flipped });
  return ANALYSIS;
}

async function openSet(rules: Game, exercises: string): Promise<string> {
  const games = exercises
    .split(",")
    .filter(Boolean)
    .map((text) => {
      const [start = "", target] = text.split("*");
      return { ...rules, start, switches: target ? { ...rules.switches, target } : rules.switches };
    });
  const [game] = games;
  if (!game || games.length > LARGEST_SET)
    throw new Error(t(say.kSetSize, LARGEST_SET, games.length));
  for (const [index, each] of games.entries()) {
    try {
      if ((await referee.ask("view", each, {})).ending) throw new Error(t(say.kGameIsOver));
    } catch (problem) {
      throw new Error(t(say.kBadExercise, index + 1, reasonOf(problem)));
    }
  }
  const { name } = topicOf(game);
  setSlot(name).write(games);
  taskSlot(name).write({ kind: "set", number: 0, game, isHelped: false });
  return practiceScreen(name);
}

/** Stores the link's game and gives its screen, or fails with the reason and changes nothing. */
export async function openLink(fragment: string): Promise<string> {
  const {
    v,
    game: name,
    start = "",
    moves = "",
    ply,
    exercises,
    ...switches
  } = Object.fromEntries(new URLSearchParams(fragment));
  if (v !== undefined && v !== VERSION)
    throw new Error(t(say.kOtherLinkVersion, quoted(v), VERSION));
  if (v === undefined || name === undefined) throw new Error(t(say.kUnknownLink, quoted(fragment)));

  if (exercises !== undefined) return openSet({ name, switches, start, moves: [] }, exercises);
  const game = { name, switches, start, moves: moves === "" ? [] : moves.split(",") };
  const view = await referee.ask("view", game, {});
  if (view.kind === "nim") return sitDownTo({ ...game, start: view.start }, view.turn);
  if (ply === undefined) {
    // The engine has turned these into a start, but the next game should have them too.
    const kept = Object.entries(switches).filter(([key]) => key === "men" || key === "shuffle");
    const rules = { ...view.game.switches, ...Object.fromEntries(kept) };
    return sitDownTo({ ...view.game, switches: rules }, view.turn);
  }
  if (!/^\d+$/.test(ply) || Number(ply) > view.log.length) {
    throw new Error(t(say.kBadLinkPly, view.log.length, quoted(ply)));
  }
  return analyse(view.game, Number(ply));
}
