// Lets a component call the engine, and show how far the call has come.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CallName, Options, Reply, Request, Result } from "./calls";
import type { Engine } from "./engine";

export interface Progress {
  isBusy: boolean;
  /** The reply to the present request, once it has come. */
  reply: Reply<unknown> | null;
  stop: () => void;
  retry?: () => void;
}

export interface Call<T> extends Progress {
  /** The result of the present request. */
  result: T | null;
  /** While the call is busy, the result of the request before. Showing it avoids a flicker. */
  shown: T | null;
}

/** Makes the call whenever a field of the request or the options changes. A null request makes no call. */
export function useCall<Name extends CallName>(
  engine: Engine,
  name: Name,
  request: Request<Name> | null,
  { delayMs = 0, ...options }: Options & { delayMs?: number } = {},
): Call<Result<Name>> {
  const [attempt, setAttempt] = useState(0);
  // Lists are compared item by item, so a caller need not keep the same list.
  const fields = [attempt, ...Object.values<unknown>({ ...request }), ...Object.values(options)].flat();
  const controller = useMemo(() => new AbortController(), fields);
  const [last, setLast] = useState<{ controller: AbortController; reply: Reply<Result<Name>> } | null>(null);
  useEffect(() => {
    if (request === null) return setLast(null);
    let isWanted = true;
    const timer = setTimeout(() => {
      void engine.call(name, request, options, controller.signal).then((reply) => {
        if (isWanted) setLast({ controller, reply });
      });
    }, delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      controller.abort();
    };
  }, [controller]);
  const reply = last?.controller === controller ? last.reply : null;
  return {
    isBusy: request !== null && reply === null,
    reply,
    result: reply?.result ?? null,
    shown: (request && last?.reply.result) ?? null,
    stop: () => controller.abort(),
    retry: () => setAttempt(attempt + 1),
  };
}

export interface Action extends Progress {
  /** Makes a call in place of any earlier one, and gives its reply. */
  run: <Name extends CallName>(name: Name, request: Request<Name>, options?: Options) => Promise<Reply<Result<Name>>>;
  clear: () => void;
}

/** For calls that a button starts. */
export function useAction(engine: Engine): Action {
  const [state, setState] = useState<Pick<Progress, "isBusy" | "reply">>({ isBusy: false, reply: null });
  const current = useRef<AbortController | null>(null);
  const stop = (): void => current.current?.abort();
  useEffect(() => stop, []);
  const run: Action["run"] = async (name, request, options) => {
    stop();
    const controller = (current.current = new AbortController());
    setState({ isBusy: true, reply: null });
    const reply = await engine.call(name, request, options, controller.signal);
    if (current.current === controller) setState({ isBusy: false, reply });
    return reply;
  };
  const clear = (): void => {
    stop();
    current.current = null;
    setState({ isBusy: false, reply: null });
  };
  return { ...state, stop, run, clear };
}
