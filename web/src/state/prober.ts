import { Engine } from "../engine/engine";
import type { Game, TableMove } from "../engine/questions";

/** The tables are made in spells, between which the board may have moved on. */
const SPELL_MILLISECONDS = 300;
const MOST_MEN = 4;

/** What the endgame tables say of the position on the analysis board. */
export class Prober {
  /** Null while the tables are being made. */
  moves: TableMove[] | null = [];
  /** Its own, because an interrupted one would lose the tables. */
  private readonly engine = new Engine();
  private position?: Game;
  private isAsking = false;

  constructor(
    private readonly changed: () => void,
    private readonly refuse: (problem: unknown) => void,
  ) {}

  consider(position: Game, men: number): void {
    this.position = men <= MOST_MEN ? position : undefined;
    this.moves = [];
    void this.ask();
  }

  rest(): void {
    this.engine.end();
  }

  private async ask(): Promise<void> {
    const { position } = this;
    if (!position || this.isAsking) return;
    this.isAsking = true;
    const moves = await this.engine
      .ask("probe", position, { milliseconds: SPELL_MILLISECONDS })
      .catch((problem) => {
        this.refuse(problem);
        return [];
      });
    this.isAsking = false;
    if (position === this.position) this.moves = moves;
    if (position !== this.position || !moves) void this.ask();
    this.changed();
  }
}
