// Calls the compiled library in Node.js, for the build and for tests.

import { readFileSync } from "node:fs";
import { call as rawCall, initSync } from "../generated/hackenbush.js";
import type { CallName, Options, Reply, Request, Result } from "../src/engine/calls";

export const WASM = readFileSync("generated/hackenbush_bg.wasm");

initSync({ module: WASM });

export function call<Name extends CallName>(
  name: Name,
  request: Request<Name>,
  options: Options = {},
): Reply<Result<Name>> {
  return rawCall(name, request, options) as Reply<Result<Name>>;
}

/** Throws if the call gives no result. */
export function resultOf<Name extends CallName>(
  name: Name,
  request: Request<Name>,
  options: Options = {},
): Result<Name> {
  const { result, messages } = call(name, request, options);
  if (result === null) throw new Error(`${name} failed: ${JSON.stringify(messages)}`);
  return result;
}
