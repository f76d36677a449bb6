import * as say from "#catalogue";
import { t } from "../text/language";

const MOST_MEGABYTES = 4;

export function checkSize(size: number): void {
  if (size > MOST_MEGABYTES * 2 ** 20) throw new Error(t(say.kTextTooLong, MOST_MEGABYTES));
}

/** Reads UTF-8, UTF-16 with its mark, and otherwise Latin-2, as the engine's programs do. */
export async function textOf(file: File): Promise<string> {
  checkSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(t(say.kUnreadableFile));
  });
  const [first, second] = new Uint8Array(buffer);
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(buffer);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(buffer);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(buffer);
  } catch {
    return new TextDecoder("iso-8859-2").decode(buffer);
  }
}
