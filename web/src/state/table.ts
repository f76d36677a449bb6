import * as say from "#catalogue";
import { referee } from "../engine/engine";
import type { Game, View } from "../engine/questions";
import { BY_LINK, BY_PERSON, type SavedPlay } from "../storage/formats";
import { awardStars } from "../storage/slots";
import { t } from "../text/language";
import { Contest, FULL_STRENGTH } from "./contest";
import { recentGames } from "./recent";
import { gameWith, reshuffled, type Topic, topicOf } from "./topics";

/** The engine's skill at the page's five levels. In Nim it is how often in 20 it plays its best. */
const BOARD_SKILLS = [0, 3, 7, 12, 20];
const NIM_SKILLS = [0, 8, 13, 17, 20];

/** A game that follows the open one, with the same players. */
export function nextPlay(game: Game): SavedPlay {
  const recent = recentGames(topicOf(game).name);
  const last = recent.peek();
  const { opponent = "computer", seat = 0, level = 1 } = last ?? {};
  const earlier = last?.game.moves.length ? recent.openId : last?.earlier;
  return {
    game,
    movers: game.moves.map(() => BY_LINK),
    earlier,
    opponent,
    seat,
    level,
    finished: false,
  };
}

/** One game being played. */
export class Table extends Contest {
  saved: SavedPlay;
  private readonly recent;

  constructor(topic: Topic) {
    super(topic);
    this.recent = recentGames(topic.name);
    this.saved = nextPlay(gameWith(topic));
  }

  get game(): Game {
    return this.saved.game;
  }

  isPerson(seat: number): boolean {
    return this.saved.opponent === "friend" || seat === this.saved.seat;
  }

  get isComputersTurn(): boolean {
    return this.view !== undefined && !this.view.ending && !this.isPerson(this.view.turn);
  }

  /**
   * The seat of the one person who plays against the computer. Once the game is over the moves say
   * who that was, whatever the settings say; if people took several seats or none, there is none.
   */
  get ownSeat(): number | undefined {
    const { opponent, seat } = this.saved;
    if (!this.view?.ending) return opponent === "computer" ? seat : undefined;
    const people = this.seatsMovedBy((mover) => mover === BY_PERSON);
    const computers = this.seatsMovedBy((mover) => mover > BY_PERSON);
    if (computers.length === 0 && (opponent === "friend" || people.length === 0)) return undefined;
    const [own = seat, other] = people;
    return other === undefined && !computers.includes(own) ? own : undefined;
  }

  /** Whether a person has won without the computer's moving for them. */
  get isWonByPerson(): boolean {
    const winner = this.view?.ending?.winner ?? null;
    if (winner === null || this.ownSeat !== undefined) return winner === this.ownSeat;
    const { movers } = this.saved;
    return movers.includes(BY_PERSON) && movers.every((mover) => mover <= BY_PERSON);
  }

  /** Whether the person has beaten the computer in a game where every move would have won. */
  get wasWinCertain(): boolean {
    return this.isWonByPerson && this.ownSeat !== undefined && !!this.view?.ending?.wasCertain;
  }

  /** Whether this game, in which nobody has moved yet, has taken the place of an unfinished one. */
  get hidesUnfinishedGame(): boolean {
    const { earlier, movers } = this.saved;
    return (
      !!earlier && !movers.includes(BY_PERSON) && this.recent.peek(earlier)?.finished === false
    );
  }

  /** Goes back to before the last move that a person made, or else to the game before this one. */
  undo(): void {
    void this.act(async () => {
      const { game, movers, opponent } = this.saved;
      const log = this.view?.log ?? [];
      const last = log.findLastIndex(
        ({ seat }, ply) =>
          opponent === "friend" ||
          movers[ply] === BY_PERSON ||
          (movers[ply] === BY_LINK && this.isPerson(seat)),
      );
      if (last < 0) return this.reopenEarlier();
      const seat = opponent === "computer" ? (log[last]?.seat ?? 0) : this.saved.seat;
      await this.adopt({
        ...this.saved,
        game: { ...game, moves: game.moves.slice(0, last) },
        movers: movers.slice(0, last),
        seat,
      });
      this.tell(t(say.kUndone));
    });
  }

  goBackToEarlier(): void {
    void this.act(() => this.reopenEarlier());
  }

  restart(): void {
    void this.act(() => {
      const { game } = this.saved;
      const start = this.topic.isNim ? game.start : "";
      return this.begin(reshuffled({ ...game, start, moves: [] }));
    });
  }

  /** Fails with the reason if the engine refuses the rules. */
  start(game: Game): Promise<void> {
    return new Promise((resolve, reject) => {
      void this.act(() => this.begin(game).then(resolve), reject);
    });
  }

  /** The view stays the same, and so do the men or counters in hand, once a person has moved. */
  arrange(players: Partial<Pick<SavedPlay, "opponent" | "seat" | "level">>): void {
    void this.act(() => {
      const wanted = { ...this.saved, ...players };
      const { game, movers } = wanted;
      const opening = movers.findIndex((mover) => mover > BY_PERSON);
      if (opening < 0 || movers.includes(BY_PERSON))
        return this.view && this.settle(wanted, this.view);
      // What the computer has played under the earlier settings would decide the stars.
      const moves = game.moves.slice(0, opening);
      return this.adopt({ ...wanted, game: { ...game, moves }, movers: movers.slice(0, opening) });
    });
  }

  protected override async open(): Promise<void> {
    try {
      const stored = this.recent.openId ? this.recent.open() : this.saved;
      if (!stored || topicOf(stored.game) !== this.topic) throw new Error("damaged");
      await this.adopt(stored);
    } catch {
      await this.begin(gameWith(this.topic));
      this.tell(t(say.kStoredGameIsDamaged), "refusal");
    }
  }

  protected async play(move: string, mover = BY_PERSON): Promise<void> {
    const { game, movers } = this.saved;
    await this.adopt({
      ...this.saved,
      game: { ...game, moves: [...game.moves, move] },
      movers: [...movers, mover],
    });
    awardStars(this.topic.name, this.starsEarned());
  }

  /** The lowest level that the computer has played at, in a game that was won from its start and could have been lost. */
  private starsEarned(): number {
    const { movers } = this.saved;
    const levels = movers.filter((mover) => mover !== BY_PERSON);
    const isWhole = levels.length > 0 && (this.view?.kind !== "board" || this.view.hasUsualStart);
    return isWhole && this.isWonByPerson && !this.wasWinCertain ? Math.min(...levels) : 0;
  }

  private seatsMovedBy(isWanted: (mover: number) => boolean): number[] {
    const moves = this.view?.log.filter((_, ply) => isWanted(this.saved.movers[ply] ?? BY_LINK));
    return [...new Set(moves?.map(({ seat }) => seat))];
  }

  private async reopenEarlier(): Promise<void> {
    const { earlier } = this.saved;
    const stored = earlier && this.recent.peek(earlier);
    if (!stored) throw new Error(`${t(say.kNothingToUndo)}.`);
    await this.adopt(stored, () => this.recent.open(earlier));
    this.tell(t(say.kEarlierGameIsBack));
  }

  /** The game that was open stays among the recent ones. */
  private begin(game: Game): Promise<void> {
    const wanted = nextPlay(game);
    return this.adopt(wanted, () => this.recent.begin(wanted));
  }

  /** `onAccepted` comes once the engine has taken the game, and before it is stored. */
  private async adopt(wanted: SavedPlay, onAccepted?: () => void): Promise<void> {
    const view = await referee.ask("view", wanted.game, {});
    if (this.closed) return;
    onAccepted?.();
    this.settle(wanted, view);
  }

  private settle(wanted: SavedPlay, view: View): void {
    this.setView(view);
    const game = view.kind === "nim" ? { ...wanted.game, start: view.start } : wanted.game;
    const seat = wanted.seat < view.seats ? wanted.seat : 0;
    this.saved = { ...wanted, game, seat, finished: view.ending !== null };
    this.recent.save(this.saved);
    this.changed();
    if (!this.isComputersTurn) return;
    const { level } = wanted;
    const skill = (this.topic.isNim ? NIM_SKILLS : BOARD_SKILLS)[level - 1] ?? FULL_STRENGTH;
    this.announce(this.choose(skill), (move) => this.play(move, level)).catch(this.refuse);
  }
}
