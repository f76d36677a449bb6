import { Engine } from "../engine/engine";
import type { Game, TableMove } from "../engine/questions";
import { Latest } from "./latest";

/** The tables are made in spells, between which the board may have moved on. */
const SPELL_MILLISECONDS = 300;
const MOST_MEN = 4;

/** What the endgame tables say of the position on the analysis board. */
export class Prober {
  /** Null while the tables are being made. */
  moves: TableMove[] | null = [];
  /** Its own, because an interrupted one would lose the tables. */
  private readonly engine = new Engine();
  private readonly latest: Latest;

  constructor(
    private readonly changed: () => void,
    refuse: (problem: unknown) => void,
  ) {
    this.latest = new Latest(refuse);
  }

  consider(position: Game, men: number): void {
    this.moves = [];
    this.latest.run(async (isWanted) => {
      if (men > MOST_MEN) return;
      do {
        const moves = await this.engine.ask("probe", position, {
          milliseconds: SPELL_MILLISECONDS,
        });
        if (!isWanted()) return;
        this.moves = moves;
        this.changed();
      } while (!this.moves);
    });
  }

  rest(): void {
    this.engine.end();
  }
}
