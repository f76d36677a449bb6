import * as say from "#catalogue";
import { referee } from "../engine/engine";
import type { Edge, Game, Move } from "../engine/questions";
import { t } from "../text/language";
import { fromPgn } from "./comments";
import { Contest, pause } from "./contest";
import { DEAD_END, mostUrgent, type Route } from "./route";
import { KNOWN, noteMiss, noteRight } from "./schedule";
import { gameWith, LOSING_CHESS } from "./topics";

const REPLY_MILLISECONDS = 500;

const anyOf = <Item>(items: Item[]) => items[Math.floor(Math.random() * items.length)];

/** The lines of one repertoire. The computer's replies lead to what most needs to be practised. */
export class Drill extends Contest {
  /** While `correcting`, the move to play is pointed at. */
  phase: "asking" | "correcting" | "replying" | "done" = "replying";
  /** Whether the move that is being corrected was one of the repertoire's too. */
  wasAlsoRight = false;
  /** In this line. */
  hasMissed = false;
  /** The repertoire's comment on the learner's last move. */
  remark = "";
  game = gameWith(this.topic);
  /** The nodes of the line so far. */
  private visited: number[] = [];

  constructor(readonly route: Route) {
    super(LOSING_CHESS);
  }

  get isComputersTurn(): boolean {
    return this.phase === "replying" || this.phase === "done";
  }

  next(): void {
    void this.act(() => this.open());
  }

  override hint(): void {
    void this.act(() => {
      this.checkTurn();
      if (this.phase === "asking") this.miss();
      return this.correct(true, (move) => this.tell(t(say.kHintIs, move.words)));
    });
  }

  protected override async open(): Promise<void> {
    const urgencies = this.route.urgencies([]);
    const start = anyOf(mostUrgent(this.route.graph.starts, ({ node }) => urgencies[node] ?? 0));
    Object.assign(this, { visited: [], hasMissed: false, remark: "" });
    if (start) await this.arrive(start.game, start.node);
  }

  protected override checkTurn(): void {
    if (this.phase === "done") throw new Error(t(say.kLineIsDone));
    super.checkTurn();
  }

  protected async play(move: string): Promise<void> {
    const edge = this.edges.find((each) => each.move === move);
    if (!edge) {
      this.miss();
      return this.correct(false);
    }
    if (this.phase === "asking") noteRight(this.card);
    // Or the lines behind the learner's other moves would never come up.
    const urgencyOf = this.urgencyOfEdges();
    if (urgencyOf(edge) >= KNOWN && this.edges.some((each) => urgencyOf(each) < KNOWN))
      return this.correct(true);
    this.remark = fromPgn(edge.comments)?.text ?? "";
    await this.follow(edge);
  }

  private get node(): number {
    return this.visited.at(-1) ?? 0;
  }

  private get edges(): Edge[] {
    return this.route.graph.nodes[this.node]?.edges ?? [];
  }

  private get card(): string {
    return this.route.cards.get(this.node) ?? "";
  }

  private urgencyOfEdges(): (edge: Edge) => number {
    const urgencies = this.route.urgencies(this.visited);
    return ({ to }) => urgencies[to] ?? DEAD_END;
  }

  private miss(): void {
    this.hasMissed = true;
    noteMiss(this.card);
  }

  private after({ move }: Edge): Game {
    return { ...this.game, moves: [...this.game.moves, move] };
  }

  private async correct(wasAlsoRight: boolean, then?: (move: Move) => void): Promise<void> {
    const [edge] = mostUrgent(this.edges, this.urgencyOfEdges());
    const pointed = edge && (await referee.ask("view", this.after(edge), {})).log.at(-1);
    if (!pointed) return;
    const remark = fromPgn(edge.comments)?.text ?? "";
    Object.assign(this, { phase: "correcting", notice: undefined, pointed, wasAlsoRight, remark });
    then?.(pointed);
    this.changed();
  }

  private follow(edge: Edge): Promise<void> {
    return this.arrive(this.after(edge), edge.to);
  }

  private async arrive(game: Game, node: number): Promise<void> {
    const view = await referee.ask("view", game, {});
    if (this.closed) return;
    const isOver = view.ending || this.visited.includes(node);
    this.setView(view);
    this.game = game;
    this.visited.push(node);
    this.phase = isOver ? "done" : this.route.cards.has(node) ? "asking" : this.reply();
    this.changed();
  }

  private reply(): Drill["phase"] {
    const urgencyOf = this.urgencyOfEdges();
    const edge = anyOf(mostUrgent(this.edges, urgencyOf));
    if (!edge || urgencyOf(edge) === DEAD_END) return "done";
    const changes = this.changes;
    void pause(REPLY_MILLISECONDS).then(() =>
      this.act(() => (changes === this.changes ? this.follow(edge) : undefined)),
    );
    return "replying";
  }
}
