// Where the tests and the benchmark find the page, the command and the browser.

import { execSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const PAGE = resolve("dist/hackenbush.html");
export const PAGE_URL = pathToFileURL(PAGE).href;

export function command(profile: "debug" | "release"): string {
  return resolve("..", process.env.CARGO_TARGET_DIR ?? "target", profile, "hackenbush");
}

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
};
