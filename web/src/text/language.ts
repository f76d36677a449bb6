import type { Message } from "#catalogue";

export const LANGUAGES = ["en", "hu"] as const;
export type Language = (typeof LANGUAGES)[number];

type Details<Count, Found extends unknown[] = []> = Found["length"] extends Count
  ? Found
  : Details<Count, [...Found, string | number]>;

let language: Language = "en";

export function currentLanguage(): Language {
  return language;
}

export function speak(chosen: Language): void {
  language = chosen;
}

export function filled(message: Message, details: readonly unknown[]): string {
  return message[language].replace(/\{(\d)\}/g, (_, place) => String(details[Number(place)]));
}

/** A message of the engine's catalogue, in the player's language. */
export function t<Count extends number>(
  message: Message<Count>,
  ...details: Details<Count>
): string {
  return filled(message, details);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A user's text, short enough for a message. */
export function quoted(text: string): string {
  return `'${text.length > 60 ? `${text.slice(0, 60)}…` : text}'`;
}

export function whenOf(time: number): string {
  return new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

export function reasonOf(problem: unknown): string {
  return problem instanceof Error ? problem.message : String(problem);
}
