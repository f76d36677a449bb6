// A file says how it is encoded only if it is UTF-8, or UTF-16 with its mark. Of any other, the user is asked.
import type { Message } from "#catalogue";
import * as say from "#catalogue";

type Encoding = [name: string, alphabet: Message<0>];

const NARROW: Encoding[] = [
  ["Windows-1250", say.kCentralEuropean],
  ["ISO-8859-2", say.kCentralEuropean],
  ["Windows-1252", say.kWesternEuropean],
  ["Macintosh", say.kWesternEuropean],
  ["Windows-1251", say.kCyrillic],
  ["Windows-1253", say.kGreek],
  ["Windows-1254", say.kTurkish],
  ["Windows-1257", say.kBaltic],
  ["UTF-8", say.kDamagedUnicode],
];
const WIDE: Encoding[] = [
  ["UTF-16LE", say.kUnmarkedUnicode],
  ["UTF-16BE", say.kUnmarkedUnicode],
];

const MOST_LINES = 3;
const SHOWN_CHARACTERS = 60;
const LINE_END = /\r\n?|\n/;

export interface EncodingChoice {
  name: string;
  alphabet: Message<0>;
  /** The lines in question, as this encoding reads them. */
  lines: string[];
  text: string;
}

export interface Ambiguity {
  /** The first line that is not UTF-8, from 1. */
  line: number;
  choices: EncodingChoice[];
}

const decoded = (bytes: Uint8Array, name: string) => new TextDecoder(name).decode(bytes);

/** The part of a long line around its first letter beyond ASCII. */
function excerpt(line = ""): string {
  const start = Math.max(0, line.search(/[^\t -~]/) - SHOWN_CHARACTERS / 2);
  const end = start + SHOWN_CHARACTERS;
  return (start > 0 ? "…" : "") + line.slice(start, end) + (end < line.length ? "…" : "");
}

/** The first line, and those later ones that tell apart the readings which agree so far. */
function tellingLines(readings: string[][], first: number): number[] {
  const variety = (places: number[]) =>
    new Set(readings.map((lines) => places.map((at) => excerpt(lines[at])).join("\n"))).size;
  const chosen = [first];
  for (const [at, line] of readings[0]?.entries() ?? []) {
    if (chosen.length === MOST_LINES || variety(chosen) === readings.length) break;
    if (/[^\t -~]/.test(line) && variety([...chosen, at]) > variety(chosen)) chosen.push(at);
  }
  return chosen;
}

function ambiguityOf(bytes: Uint8Array, encodings: Encoding[], first: number): Ambiguity {
  const texts = encodings.map(([name]) => decoded(bytes, name));
  const readings = texts.map((text) => text.split(LINE_END));
  const places = tellingLines(readings, first);
  const choices = encodings.map(([name, alphabet], each) => ({
    name,
    alphabet,
    lines: places.map((at) => excerpt(readings[each]?.[at])),
    text: texts[each] ?? "",
  }));
  return { line: first + 1, choices };
}

/** The text, or what to ask about it. */
export function textOf(bytes: Uint8Array): string | Ambiguity {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return decoded(bytes, "UTF-16LE");
  if (first === 0xfe && second === 0xff) return decoded(bytes, "UTF-16BE");
  // A record starts with an ASCII character, which UTF-16 pads with a zero.
  if (first === 0 || second === 0) return ambiguityOf(bytes, WIDE, 0);
  try {
    return new TextDecoder("UTF-8", { fatal: true }).decode(bytes);
  } catch {
    const lines = decoded(bytes, "UTF-8").split(LINE_END);
    return ambiguityOf(
      bytes,
      NARROW,
      lines.findIndex((line) => line.includes("\ufffd")),
    );
  }
}
