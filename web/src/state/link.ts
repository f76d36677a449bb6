// A game in the part of an address after the #. This is a released format; docs/page.md gives it.
import * as say from "#catalogue";
import { referee } from "../engine/engine";
import type { Game } from "../engine/questions";
import { quoted, t } from "../text/language";
import { lessonOf } from "./lessons";
import { playSlot, studySlot } from "./storage";
import { studyOf } from "./study";
import { firstPlay, replacing } from "./table";

const VERSION = "1";
export const ANALYSIS = "analysis";

/** With a ply, the link opens on the analysis board. */
export function linkTo(game: Game, ply?: number): string {
  const fields = new URLSearchParams({ v: VERSION, game: game.name, ...game.switches });
  if (game.start) fields.set("start", game.start);
  if (ply !== undefined) fields.set("ply", String(ply));
  if (game.moves.length > 0) fields.set("moves", game.moves.join(","));
  const readable = fields.toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
  return `${location.href.replace(/[?#].*/, "")}#${readable}`;
}

/** The part after the #, if the text is one of the page's links. */
export function linkIn(text: string): string | undefined {
  return /^[^\s#]*#((?:v|game)=.*)$/.exec(text.trim())?.[1];
}

/** Stores a game as the one being played, with the player to move, and gives its screen. */
export function sitDownTo(game: Game, seat: number): string {
  const lesson = lessonOf(game);
  const slot = playSlot(lesson.name);
  slot.write({ ...replacing(slot.read() ?? firstPlay(lesson), game), seat });
  return lesson.name;
}

/** Stores the link's game and gives its screen, or fails with the reason and changes nothing. */
export async function openLink(fragment: string): Promise<string> {
  const {
    v,
    game: name,
    start = "",
    moves = "",
    ply,
    ...switches
  } = Object.fromEntries(new URLSearchParams(fragment));
  if (v !== undefined && v !== VERSION)
    throw new Error(t(say.kOtherLinkVersion, quoted(v), VERSION));
  if (v === undefined || name === undefined) throw new Error(t(say.kUnknownLink, quoted(fragment)));

  const game = { name, switches, start, moves: moves === "" ? [] : moves.split(",") };
  const view = await referee.ask("view", game, {});
  if (view.kind === "nim") return sitDownTo(game, view.turn);
  if (ply === undefined) {
    // The engine has turned these into a start, but the next game should have them too.
    const kept = Object.entries(switches).filter(([key]) => key === "men" || key === "shuffle");
    const rules = { ...view.game.switches, ...Object.fromEntries(kept) };
    return sitDownTo({ ...view.game, switches: rules }, view.turn);
  }
  if (!/^\d+$/.test(ply) || Number(ply) > view.log.length) {
    throw new Error(t(say.kBadLinkPly, view.log.length, quoted(ply)));
  }
  studySlot.write(studyOf(view.game, Number(ply)));
  return ANALYSIS;
}
