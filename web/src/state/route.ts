// Which way a drill takes through a repertoire.
import type { Graph } from "../engine/questions";
import { KNOWN, standingOf } from "./schedule";

/** The urgency of a position from which no card can be reached. */
export const DEAD_END = KNOWN + 1;

export class Route {
  /** By node, for those in which the learner has a move to know. */
  readonly cards = new Map<number, string>();
  private readonly sources: number[][];

  constructor(readonly graph: Graph) {
    this.sources = graph.nodes.map(() => []);
    for (const [node, { key, isLearners, edges }] of graph.nodes.entries()) {
      const moves = edges.map(({ move }) => move).sort();
      if (isLearners && moves.length > 0) this.cards.set(node, [key, ...moves].join("."));
      for (const { to } of edges) this.sources[to]?.push(node);
    }
  }

  /** By node, the standing of the most urgent card that it leads to without passing `visited`. */
  urgencies(visited: number[]): number[] {
    const urgencies = this.sources.map(() => DEAD_END);
    const isSettled = this.sources.map(() => false);
    for (const node of visited) isSettled[node] = true;
    const byStanding = Array.from({ length: DEAD_END }, (): number[] => []);
    for (const [node, card] of this.cards) byStanding[standingOf(card)]?.push(node);
    for (const [standing, open] of byStanding.entries()) {
      for (let node = open.pop(); node !== undefined; node = open.pop()) {
        if (isSettled[node]) continue;
        isSettled[node] = true;
        urgencies[node] = standing;
        for (const source of this.sources[node] ?? []) open.push(source);
      }
    }
    return urgencies;
  }
}

/** All that are as urgent as any. */
export function mostUrgent<Way>(ways: Way[], urgencyOf: (way: Way) => number): Way[] {
  const most = Math.min(...ways.map(urgencyOf));
  return ways.filter((way) => urgencyOf(way) === most);
}
