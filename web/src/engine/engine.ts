// A queue of calls to one worker. A call that is no longer wanted is stopped by ending the worker.

import { unpack } from "../content";
import { type CallName, failure, type Options, type Reply, type Request, type Result } from "./calls";
import type { WorkerCall, WorkerReply } from "./worker";

/** The bundled text of `worker.ts`. */
declare const WORKER_SOURCE: string;

/** An unwanted call gets this long to end by itself, because a new worker costs more than most calls. */
const GRACE_MS = 200;
const STOPPED: Reply<never> = { result: null, messages: [], stopped: true };

interface Job {
  call: WorkerCall;
  settle: (reply: Reply<unknown>) => void;
}

let library: { module: WebAssembly.Module; workerUrl: string };

/** Compiles the library. This must end before the first call. */
export async function loadLibrary(): Promise<void> {
  const module = await WebAssembly.compile(await unpack("library").arrayBuffer());
  library = { module, workerUrl: URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })) };
}

export class Engine {
  private worker: Worker | null = null;
  private running: Job | null = null;
  private waiting: Job[] = [];

  call<Name extends CallName>(
    name: Name,
    request: Request<Name>,
    options: Options = {},
    signal?: AbortSignal,
  ): Promise<Reply<Result<Name>>> {
    return new Promise((resolve) => {
      const job = { call: { name, request, options }, settle: resolve as Job["settle"] };
      signal?.addEventListener("abort", () => this.abandon(job));
      this.waiting.push(job);
      this.startNext();
    });
  }

  private abandon(job: Job): void {
    job.settle(STOPPED);
    this.waiting = this.waiting.filter((other) => other !== job);
    setTimeout(() => {
      if (this.running === job) this.finish({ reply: STOPPED, isSpent: true });
    }, GRACE_MS);
  }

  private startNext(): void {
    if (this.running) return;
    this.running = this.waiting.shift() ?? null;
    if (this.running) (this.worker ??= this.startWorker()).postMessage(this.running.call);
  }

  private startWorker(): Worker {
    const worker = new Worker(library.workerUrl);
    const finish = (reply: WorkerReply): void => {
      if (this.worker === worker) this.finish(reply);
    };
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => finish(data);
    worker.onerror = () => {
      const help = "close some tabs and try again, or use another browser";
      finish({ reply: failure("limit", "this browser could not start the solver", help), isSpent: true });
    };
    worker.postMessage(library.module);
    return worker;
  }

  private finish({ reply, isSpent }: WorkerReply): void {
    if (isSpent) {
      this.worker?.terminate();
      this.worker = null;
    }
    this.running?.settle(reply);
    this.running = null;
    this.startNext();
  }
}

/** The engine for calls that need no search, so that they never wait behind one that does. */
export const quickEngine = new Engine();
