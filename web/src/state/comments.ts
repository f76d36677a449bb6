// Between PGN, whose comments mix a person's words with commands for programs, and a saved record,
// which keeps the two apart.
import type { Game, GameRecord, Line } from "../engine/questions";
import type { Comment, SavedMove, SavedRecord } from "../storage/formats";

const COMMAND = /\[%[^\]]*\]/g;

export const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

export function recordOf(game: Game, tags: Record<string, string> = {}): SavedRecord {
  return {
    game: { ...game, moves: [] },
    tags: Object.entries(tags).map(([name, value]) => ({ name, value })),
    result: "*",
    moves: game.moves.map((move) => ({ move })),
  };
}

/** The commands stay as they are. */
export function withText(comment: Comment | undefined, text: string): Comment | undefined {
  if (text === (comment?.text ?? "")) return comment;
  const commands = comment?.commands ?? [];
  return text || commands.length > 0 ? { text, commands } : undefined;
}

function toPgn(comment?: Comment): string[] {
  if (!comment) return [];
  // What a person has typed must not be read back as a command.
  const text = comment.text.trim().replaceAll("[%", "[ %");
  return comment.written ?? [text, comment.commands.join(" ")].filter(Boolean);
}

/** One after the other, each as it is written. */
export function joined(first?: Comment, second?: Comment): Comment | undefined {
  if (!first || !second) return first ?? second;
  return {
    text: [first.text, second.text].filter(Boolean).join(" "),
    commands: [...first.commands, ...second.commands],
    written: [first, second].flatMap(toPgn),
  };
}

export function fromPgn(written: string[] = []): Comment | undefined {
  if (written.length === 0) return undefined;
  const words = written.flatMap((each) => each.split(COMMAND)).map((part) => part.trim());
  const comment = {
    text: words.filter(Boolean).join(" "),
    commands: written.flatMap((each) => each.match(COMMAND) ?? []),
  };
  const isUsual = JSON.stringify(toPgn(comment)) === JSON.stringify(written);
  return isUsual ? comment : { ...comment, written };
}

function savedLineOf({ comments: preface, moves, afterword }: Line): SavedMove[] {
  return moves.map(({ move, glyphs = [], comments = [], variations = [] }, ply) => {
    // A variation without moves is only a remark.
    const empty = variations.filter((each) => each.moves.length === 0);
    const remarks = empty.flatMap((each) => [...(each.comments ?? []), ...(each.afterword ?? [])]);
    return {
      move,
      glyphs: unlessEmpty(glyphs),
      preface: ply === 0 ? fromPgn(preface) : undefined,
      comment: fromPgn([...comments, ...remarks]),
      afterword: ply === 0 ? fromPgn(afterword) : undefined,
      variations: unlessEmpty(variations.filter((each) => each.moves.length).map(savedLineOf)),
    };
  });
}

export function savedRecordOf({ game, tags, result, line }: GameRecord): SavedRecord {
  const moves = savedLineOf({ moves: line.moves });
  return { game, tags, result, comment: fromPgn(line.comments), moves };
}

/** `opening` is the main line's. */
function pgnLineOf(moves: SavedMove[], isVariation: boolean, opening?: Comment): Line {
  return {
    comments: [...toPgn(opening), ...toPgn(moves[0]?.preface)],
    afterword: isVariation ? toPgn(moves[0]?.afterword) : [],
    moves: moves.map(({ move, glyphs, comment, afterword, variations }, ply) => ({
      move,
      glyphs,
      // Within a line, PGN has no other place for these than after a move.
      comments: [
        comment,
        isVariation && ply === 0 ? undefined : afterword,
        moves[ply + 1]?.preface,
      ].flatMap(toPgn),
      variations: variations?.map((variation) => pgnLineOf(variation, true)),
    })),
  };
}

export function pgnRecordOf({ game, tags, result, comment, moves }: SavedRecord): GameRecord {
  return { game, tags, result, line: pgnLineOf(moves, false, comment) };
}
