import * as say from "#catalogue";
import { Engine } from "../engine/engine";
import { t } from "../text/language";
import { Model } from "./model";
import { newSeed } from "./practice";
import { type KeptSet, keepSet, setSlot, setsOf } from "./sets";
import { gameWith, type Topic } from "./topics";

/** A teacher's sets. The one that is chosen is what the page prints and shares. */
export class Teaching extends Model {
  level = 1;
  count = 6;
  chosen?: KeptSet;
  /** The chosen set's, as HTML. */
  sheet?: string;
  /** The last set that was deleted, which can be brought back. */
  deleted?: KeptSet;
  private isMaking = false;
  /** Its own, so that practising goes on meanwhile. */
  private readonly maker = new Engine();

  constructor(private readonly topic: Topic) {
    super();
  }

  get sets(): KeptSet[] {
    return setsOf(this.topic.name);
  }

  /** The sheet takes work, so it waits until someone looks. */
  unfold(): void {
    if (!this.chosen && !this.isMaking) this.choose(this.sets[0]);
  }

  choose(set?: KeptSet): void {
    this.clear();
    this.chosen = set;
    if (!set) return;
    const { games, level, seed } = set;
    this.level = level ?? this.level;
    this.count = games.length;
    this.tell(t(say.kMakingSheet));
    this.maker.ask("sheet", gameWith(this.topic), { games, level, seed }).then((sheet) => {
      this.sheet = sheet;
      this.tell("");
    }, this.refuse);
  }

  /** Once there is a set, another level or number brings one of that kind. */
  order(wanted: Partial<Pick<Teaching, "level" | "count">>): void {
    Object.assign(this, wanted);
    this.changed();
    if (!this.chosen && !this.isMaking) return;
    const kept = this.sets.find(
      (set) => set.level === this.level && set.games.length === this.count,
    );
    if (kept) this.choose(kept);
    else this.make();
  }

  make(): void {
    const { level, count } = this;
    const seed = newSeed();
    const show = (made: number) => this.tell(t(say.kMakingSet, made));
    this.clear();
    this.isMaking = true;
    show(0);
    this.maker
      .ask("exercises", gameWith(this.topic), { level, count, seed }, show)
      .then(
        (games) => this.choose(keepSet(this.topic.name, { games, level, seed, isAssigned: false })),
        this.refuse,
      );
  }

  remove(set: KeptSet): void {
    setSlot(this.topic.name, set.id).remove();
    this.deleted = set;
    if (set.id === this.chosen?.id) this.choose(this.sets[0]);
    this.changed();
  }

  bringBack(): void {
    if (this.deleted) this.choose(keepSet(this.topic.name, this.deleted));
    this.deleted = undefined;
  }

  protected stopThinking(): void {
    this.maker.end();
  }

  private clear(): void {
    this.maker.interrupt();
    Object.assign(this, {
      chosen: undefined,
      sheet: undefined,
      notice: undefined,
      isMaking: false,
    });
    this.changed();
  }
}
