import * as say from "#catalogue";
import { t } from "../text/language";

const RECORD_MEGABYTES = 4;

export function checkSize(size: number, megabytes = RECORD_MEGABYTES): void {
  if (size > megabytes * 2 ** 20) throw new Error(t(say.kTextTooLong, megabytes));
}

export async function bytesOf(file: File, megabytes?: number): Promise<Uint8Array> {
  checkSize(file.size, megabytes);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(t(say.kUnreadableFile));
  });
  return new Uint8Array(buffer);
}

export const PROOF_MEGABYTES = 16;

/** Whether the program wrote it, and not as text. */
export async function isStoredFile(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 16)
    .text()
    .catch(() => "");
  return /^(MISERE-[A-Z][^ -~]|SQLite format 3)/.test(start);
}

/** Hands the text to the browser, as a download. */
export function saveFile(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
}
