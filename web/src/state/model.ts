import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { capitalised, reasonOf } from "../text/language";

export interface Notice {
  text: string;
  tone: "plain" | "refusal";
}

/** How the reading of a text stands, or has ended. */
export type Loading = Notice & { warnings: string[] };

/** The state behind one screen. */
export abstract class Model {
  notice?: Notice;
  protected closed = false;
  private redraw?: () => void;
  private queue = Promise.resolve();

  protected open?(): Promise<void>;
  protected abstract stopThinking(): void;

  /** Returns how to leave the screen. */
  show(redraw: () => void): () => void {
    this.redraw = redraw;
    void this.act(() => this.open?.());
    return () => {
      this.closed = true;
      this.stopThinking();
    };
  }

  protected changed(): void {
    this.redraw?.();
  }

  protected tell(text: string, tone: Notice["tone"] = "plain"): void {
    this.notice = { text: capitalised(text), tone };
    this.changed();
  }

  protected readonly refuse = (problem: unknown): void => this.tell(reasonOf(problem), "refusal");

  /** Actions run one after another, so that quick taps each see what the last one did. */
  protected act(action: () => Promise<void> | void, onProblem = this.refuse): Promise<void> {
    this.queue = this.queue.then(() => (this.closed ? undefined : action())).catch(onProblem);
    return this.queue;
  }
}

export function useModel<Kind extends Model>(make: () => Kind): Kind {
  const [model] = useState(make);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => model.show(redraw), [model]);
  return model;
}
