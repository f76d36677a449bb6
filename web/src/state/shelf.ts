import * as say from "#catalogue";
import { Engine } from "../engine/engine";
import type { GameRecord } from "../engine/questions";
import { openSlot } from "../storage/slots";
import { reasonOf, t } from "../text/language";
import { type Loading, Model } from "./model";
import { keepRepertoire, type Repertoire, removeRepertoire, repertoires } from "./repertoires";
import { Route } from "./route";
import { gameWith, LOSING_CHESS } from "./topics";

export const OPENINGS = "openings";

const RULES = gameWith(LOSING_CHESS);

/** The user's repertoires, and the one that is being drilled. */
export class Shelf extends Model {
  chosen?: { repertoire: Repertoire; route: Route };
  deleted?: Repertoire;
  loading?: Loading;
  /** Counts the repertoires that have been opened. */
  openings = 0;
  /** Its own, so that the board answers while a long text is read. */
  private readonly reader = new Engine();

  choose(repertoire: Repertoire): void {
    this.load(async () => {
      const { text, seat } = repertoire;
      const { graph } = await this.reader.ask("graph", RULES, { text, seat });
      this.begin(repertoire, new Route(graph));
      return undefined;
    });
  }

  add(text: string, seat: number): void {
    this.load(() => this.take(text, seat));
  }

  /** The book's, after the moves of `opening`, which may be empty. */
  addOurs(seat: number, lines: number, opening: string): void {
    this.load(async () => {
      const { game, line } = opening.trim()
        ? await this.wholeRecord(opening)
        : { game: RULES, line: { moves: [] } };
      const start = { ...game, moves: line.moves.map(({ move }) => move) };
      const text = await this.reader.ask("repertoire", start, { seat, lines });
      const title = [t(say.kOurRepertoireOf, lines), opening.trim()].filter(Boolean).join(": ");
      return this.take(text, seat, title);
    }, say.kMakingRepertoire);
  }

  remove(repertoire: Repertoire): void {
    removeRepertoire(repertoire);
    this.deleted = repertoire;
    if (this.chosen?.repertoire.id === repertoire.id) this.chosen = undefined;
    this.changed();
  }

  bringBack(): void {
    if (this.deleted) this.choose(keepRepertoire(this.deleted));
    this.deleted = undefined;
  }

  readonly refuseLoading = (problem: unknown): void =>
    this.report({ text: t(say.kNotLoaded, reasonOf(problem)), tone: "refusal", warnings: [] });

  /** The one that this tab had open, or else the newest. */
  protected override async open(): Promise<void> {
    const all = repertoires();
    const last = all.find(({ id }) => id === openSlot(OPENINGS).read()) ?? all[0];
    if (last) this.choose(last);
  }

  protected stopThinking(): void {
    this.reader.end();
  }

  private async wholeRecord(text: string): Promise<GameRecord> {
    const { record, warnings } = await this.reader.ask("read", RULES, { text });
    if (warnings[0]) throw new Error(warnings[0]);
    return record;
  }

  private async take(text: string, seat: number, title?: string): Promise<string[]> {
    const { graph, name, warnings } = await this.reader.ask("graph", RULES, { text, seat });
    const repertoire = keepRepertoire({ name: title ?? name, text, seat, time: Date.now() });
    this.begin(repertoire, new Route(graph));
    return warnings;
  }

  /** `fetch` gives the warnings of a text that is new. */
  private load(fetch: () => Promise<string[] | undefined>, meanwhile = say.kReading): void {
    void this.act(async () => {
      this.report({ text: t(meanwhile), tone: "plain", warnings: [] });
      const warnings = await fetch();
      this.report(warnings && { text: t(say.kLoaded), tone: "plain", warnings });
    }, this.refuseLoading);
  }

  private begin(repertoire: Repertoire, route: Route): void {
    openSlot(OPENINGS).write(repertoire.id);
    this.chosen = { repertoire, route };
    this.openings++;
  }

  private report(loading?: Loading): void {
    this.loading = loading;
    this.changed();
  }
}
