// Runs the library off the page's thread. The first message is the compiled module, and each later one is a call.

import { call, initSync } from "../../generated/hackenbush.js";
import { failure, type Options, type Reply } from "./calls";

export interface WorkerCall {
  name: string;
  request: unknown;
  options: Options;
}

export interface WorkerReply {
  reply: Reply<unknown>;
  /** Whether the worker must be replaced before the next call. */
  isSpent: boolean;
}

/** WebAssembly never gives memory back, so a worker that holds more than this is replaced. */
const MAX_IDLE_BYTES = 256 << 20;

let memory: WebAssembly.Memory;

function run({ name, request, options }: WorkerCall): WorkerReply {
  try {
    return {
      reply: call(name, request, options) as Reply<unknown>,
      isSpent: memory.buffer.byteLength > MAX_IDLE_BYTES,
    };
  } catch (error) {
    // A browser may have less stack or memory than the library's own limits allow for.
    const message = `this browser could not finish the work (${String(error)})`;
    return { reply: failure("limit", message, "try something smaller, or use the command line"), isSpent: true };
  }
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | WorkerCall>) => {
  if (data instanceof WebAssembly.Module) memory = initSync({ module: data }).memory;
  else self.postMessage(run(data));
};
