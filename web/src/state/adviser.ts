import { thinker } from "../engine/engine";
import type { BestLine, Game, Proof } from "../engine/questions";

const LINES = 3;
const ANALYSIS_MILLISECONDS = 20_000;
export const FIRST_PROOF_SECONDS = 15;
export const LONGEST_PROOF_SECONDS = 960;
/** Someone who is stepping quickly through a game doesn't want each position analysed. */
const SETTLING_MILLISECONDS = 120;

/** What the engine thinks of the position on the analysis board. */
export class Adviser {
  lines: BestLine[] = [];
  /** Without a result, it is still running. */
  attempt?: { seconds: number; nodes: number; result?: Proof };
  private position?: Game;
  private timer?: number;

  constructor(
    private readonly changed: () => void,
    private readonly refuse: (problem: unknown) => void,
  ) {}

  /** Nothing for a finished game. */
  consider(position?: Game): void {
    this.rest();
    this.position = position;
    this.lines = [];
    this.attempt = undefined;
    this.timer = window.setTimeout(() => this.analyse(), SETTLING_MILLISECONDS);
    this.changed();
  }

  prove(seconds: number): void {
    if (!this.position) return;
    this.rest();
    const show = (nodes: number, result?: Proof) => {
      this.attempt = { seconds, nodes, result };
      this.changed();
    };
    show(0);
    thinker.ask("solve", this.position, { milliseconds: 1000 * seconds }, show).then(
      (result) => {
        show(result.nodes, result);
        // WebAssembly can't shrink, and the solver's table is large.
        thinker.end();
        this.analyse();
      },
      (problem) => {
        this.stopProving();
        this.refuse(problem);
      },
    );
  }

  stopProving(): void {
    this.consider(this.position);
  }

  rest(): void {
    clearTimeout(this.timer);
    thinker.interrupt();
  }

  private analyse(): void {
    if (!this.position) return;
    const details = { lines: LINES, milliseconds: ANALYSIS_MILLISECONDS };
    thinker
      .ask("analyse", this.position, details, (line) => {
        this.lines[line.rank - 1] = line;
        this.changed();
      })
      .catch(this.refuse);
  }
}
