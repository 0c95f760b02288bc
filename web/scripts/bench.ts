// Times the library in Chromium against the command on one thread. It fails if a result differs or a target is missed.
//
// Run `cargo build --release` and `web/build` first, then `npm run bench`. The two sides take turns, and the best counts.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import type { Reply } from "../src/engine/calls";
import { command, LAUNCH_OPTIONS, PAGE_URL } from "./machine";

const RUNS = 5;
const MOST_TIMES_NATIVE = 2;
/** A position that the command solves faster than this measures little but the start of a process. */
const LEAST_NATIVE_MS = 50;
const STUDENTS = 500;
const MOST_CLASS_MS = 1500;
const QUIZ = "../puzzles/class/quiz.hb";

interface Timed {
  ms: number;
  output: string;
}

function native(words: string[]): Timed {
  const start = performance.now();
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const { stdout } = spawnSync(command("release"), words, { encoding: "utf8", env, maxBuffer: 1 << 28 });
  return { ms: performance.now() - start, output: stdout };
}

/** Each run is the first call in a new page, so it includes the time that the browser takes to optimise the code. */
async function solveInBrowser(browser: Browser, position: string): Promise<Timed> {
  const page = await browser.newPage();
  const [glue, wasm] = ["hackenbush.js", "hackenbush_bg.wasm"].map((name) =>
    readFileSync(`generated/${name}`, "base64"),
  );
  const timed = await page.evaluate(
    async ({ glue, wasm, position }) => {
      const library = (await import(`data:text/javascript;base64,${glue}`)) as typeof import("../generated/hackenbush");
      const bytes = await (await fetch(`data:application/wasm;base64,${wasm}`)).arrayBuffer();
      library.initSync({ module: await WebAssembly.compile(bytes) });
      const start = performance.now();
      const { result } = library.call("eval", { position }, {}) as Reply<string>;
      return { ms: performance.now() - start, output: result ?? "" };
    },
    { glue, wasm, position },
  );
  await page.close();
  return timed;
}

/** The time from choosing the download to seeing the class, on the page itself. */
async function gradeInBrowser(browser: Browser, answers: string): Promise<Timed> {
  const page = await browser.newPage();
  await page.goto(`${PAGE_URL}#grade`);
  const choose = (place: string, path: string): Promise<void> =>
    page.getByRole("group", { name: place, exact: true }).locator("input").first().setInputFiles(path);
  await choose("Puzzle set", QUIZ);
  const start = performance.now();
  await choose("Answers", answers);
  await page.waitForFunction(() => document.querySelector(".figures-of-class"));
  const ms = performance.now() - start;
  await page.close();
  return { ms, output: "" };
}

/** The made-up class that writes in words, repeated. Most workings and a fifth of the other answers are made to differ. */
function largeClass(): string {
  const [header = "", ...rows] = readFileSync("../puzzles/class/moodle.csv", "utf8")
    .trim()
    .split(/\r?\n(?=\d\d,Made-up)/);
  const student = (_: unknown, index: number): string =>
    (rows[index % rows.length] ?? "")
      .replace(/^\d\d,Made-up,made-up-\d\d/, `${index},Made-up,made-up-${index}`)
      .replace(/(Not yet graded,)[^",]*,/, `$1I think it is ${index},`)
      .replace(/"([^"]*\n[^"]*)"/, `"$1\nI checked this ${index} times."`);
  return [header, ...Array.from({ length: STUDENTS }, student)].join("\n");
}

async function compare(name: string, words: string[], inBrowser: () => Promise<Timed>): Promise<[Timed, Timed]> {
  const runs: [Timed[], Timed[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    runs[0].push(native(words));
    runs[1].push(await inBrowser());
  }
  const [ours, theirs] = runs.map((times) => times.reduce((a, b) => (a.ms < b.ms ? a : b))) as [Timed, Timed];
  console.log(`| ${name} | ${ours.ms.toFixed(0)} | ${theirs.ms.toFixed(0)} | ${(theirs.ms / ours.ms).toFixed(2)} |`);
  return [ours, theirs];
}

const browser = await chromium.launch(LAUNCH_OPTIONS);
console.log("| Work | Command, ms | Chromium, ms | Ratio |\n|---|---|---|---|");
for (const row of readFileSync("../benches/yardstick/bench.tsv", "utf8").trim().split("\n").slice(1)) {
  const [, name = "", position = ""] = row.split("\t");
  const words = ["eval", position, "--format", "json"];
  if (native(words).ms < LEAST_NATIVE_MS) continue;
  const [ours, theirs] = await compare(name, words, () => solveInBrowser(browser, position));
  if (ours.output !== theirs.output) throw new Error(`${name}: ${ours.output} is not ${theirs.output}`);
  if (theirs.ms > MOST_TIMES_NATIVE * ours.ms) process.exitCode = 1;
}
const folder = mkdtempSync(join(tmpdir(), "hackenbush-"));
const answers = join(folder, "class.csv");
writeFileSync(answers, largeClass());
const [, graded] = await compare(`${STUDENTS} students`, ["grade", QUIZ, answers], () =>
  gradeInBrowser(browser, answers),
);
if (graded.ms > MOST_CLASS_MS) process.exitCode = 1;
rmSync(folder, { recursive: true });
await browser.close();
