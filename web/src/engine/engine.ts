import * as say from "#catalogue";
import { currentLanguage, t } from "../text/language";
import type { Game, Questions, Reply } from "./questions";

interface Waiting {
  resolve(answer: unknown): void;
  reject(problem: Error): void;
  onProgress?(progress: unknown): void;
}

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const webAssembly = decoded(ENGINE_BASE64);

function decoded(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** One copy of the engine in a worker, which starts when it is first asked and answers in order. */
export class Engine {
  private worker?: Worker;
  private waiting: Waiting[] = [];

  /** A refusal is an Error whose message is for the player. */
  ask<Name extends keyof Questions>(
    ask: Name,
    game: Game,
    details: Questions[Name]["details"],
    onProgress?: (progress: Questions[Name]["progress"]) => void,
  ): Promise<Questions[Name]["answer"]> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.waiting.push({ resolve, reject, onProgress });
      this.worker.postMessage({ ...details, ask, game, language: currentLanguage() });
    });
  }

  /** A busy worker reads no messages, so it is ended. Its questions are never answered. */
  interrupt(): void {
    if (this.waiting.length > 0) this.end();
  }

  /** Also gives an idle worker's memory back. */
  end(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting = [];
  }

  private start(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker === this.worker) this.receive(data);
    };
    worker.onerror = (event) => {
      if (worker === this.worker) this.receive({ crash: event.message });
    };
    worker.postMessage(webAssembly);
    return worker;
  }

  private receive(reply: Reply): void {
    if ("progress" in reply) {
      this.waiting[0]?.onProgress?.(reply.progress);
    } else if ("answer" in reply) {
      this.waiting.shift()?.resolve(reply.answer);
    } else if ("error" in reply) {
      this.waiting.shift()?.reject(new Error(reply.error));
    } else {
      for (const each of this.waiting) each.reject(new Error(t(say.kEngineStopped, reply.crash)));
      this.end();
    }
  }
}

/** For questions that take no thought. It is never interrupted. */
export const referee = new Engine();
export const thinker = new Engine();

export function engineRuns(): Promise<boolean> {
  const game = { name: "rabbit", switches: {}, start: "", moves: [] };
  return referee.ask("view", game, {}).then(
    () => true,
    () => false,
  );
}
