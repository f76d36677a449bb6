import { database } from "../storage/database";
import { recentAnalyses, recentGames } from "./recent";
import { TOPICS } from "./topics";

let found = false;
let asking: Promise<void> | undefined;
let isPromised = false;

/** Whether the user has done anything that could be lost. */
function hasWork(): boolean {
  found ||=
    database.names().some((name) => /^(stars|progress|set|repertoire|cards)\./.test(name)) ||
    recentAnalyses().all().length > 0 ||
    TOPICS.some(({ name }) => recentGames(name).all().length > 0);
  return found;
}

async function learn(question: "persisted" | "persist"): Promise<void> {
  try {
    isPromised = await navigator.storage[question]();
  } catch {
    // An older browser, or a page that has come without HTTPS, gets no promise.
  }
}

/** Whether there is work that the browser may erase. */
export const isAtRisk = () => hasWork() && !isPromised;

/** Finds out whether the browser has promised already. */
export const checkPromise = () => learn("persisted");

/** Asks the browser, once, never to erase the storage. It may put the question to the user. */
export function askForPromise(): Promise<void> {
  asking ??= learn("persist");
  return asking;
}
