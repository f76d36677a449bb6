import type { Game } from "../engine/questions";
import { fingerprint } from "../storage/checksum";
import type { SavedRecord } from "../storage/formats";

/** The same for the same rules and start, in whatever order the rules were given. */
export const identityOf = ({ name, switches, start }: Game) => [
  name,
  Object.entries(switches).sort(),
  start,
];

/** The same for a game however often it is loaded, and whatever notes it comes with. */
export function originOf(
  { game, tags }: Pick<SavedRecord, "game" | "tags">,
  moves: { move: string }[],
): string {
  const heading = tags.map(({ name, value }) => [name, value]);
  return fingerprint([identityOf(game), heading, moves.map(({ move }) => move)]);
}
