import { boardMessages, kGameIsOver, readingMessages } from "#catalogue";
import { currentLanguage, filled } from "./language";

const patterns = [...readingMessages, ...boardMessages, kGameIsOver].map((message) => {
  const escaped = message.en.replace(/[.*+?^$()[\]|\\]/g, "\\$&");
  return { message, pattern: new RegExp(`^${escaped.replace(/\{(\d)\}/g, "(?<d$1>.+?)")}$`) };
});

/** The readers of FEN and PGN speak English. This finds their sentences in the catalogue. */
export function translated(text: string): string {
  // What stands in quotes is the user's own.
  if (currentLanguage() === "en" || /^'[^']*'$/.test(text)) return text;
  for (const { message, pattern } of patterns) {
    const found = pattern.exec(text);
    if (!found) continue;
    const details = Array.from({ length: message.details }, (_, place) =>
      translated(found.groups?.[`d${place}`] ?? ""),
    );
    return filled(message, details);
  }
  return text;
}
