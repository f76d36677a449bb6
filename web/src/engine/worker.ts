// Runs in a worker. Its first message is the gzipped WebAssembly, and each later one a request.
import { decompress } from "fzstd";
import type { Reply } from "./questions";

interface Bridge {
  request: Uint8Array;
  file?: Uint8Array;
  _misere_ask(size: number): void;
}

/** Emscripten's loader, which the build puts in front of this script. */
declare function Module(settings: object): Promise<Bridge>;

function tell(reply: Uint8Array): void {
  postMessage(JSON.parse(new TextDecoder().decode(reply)));
}

function unpack(frame: Uint8Array): Uint8Array | null {
  try {
    return decompress(frame.slice());
  } catch {
    return null;
  }
}

function ask(bridge: Bridge, { file, ...fields }: { file?: Uint8Array }): void {
  const request = { ...fields, fileSize: file?.length };
  bridge.file = file;
  // JSON keeps half of a surrogate pair, which the engine's parser would refuse.
  const text = JSON.stringify(request, (_, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
  bridge.request = new TextEncoder().encode(text);
  bridge._misere_ask(bridge.request.length);
}

async function start(gzipped: Uint8Array<ArrayBuffer>): Promise<Bridge> {
  // WebKit can't read a Blob in the worker of a local file.
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return Module({ wasmBinary: await new Response(stream).arrayBuffer(), tell, unpack });
}

let started: Promise<Bridge> | undefined;

self.onmessage = async ({ data }: MessageEvent<object>) => {
  try {
    if (started) {
      ask(await started, data);
    } else {
      started = start(data as Uint8Array<ArrayBuffer>);
      await started;
    }
  } catch (problem) {
    postMessage({ crash: String(problem) } satisfies Reply);
  }
};
