// Times the library in Chromium against the command on one thread. It fails if a result differs or a target is missed.
//
// Run `cargo build --release` and `web/build` first, then `npm run bench`. The two sides take turns, and the best counts.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import type { Reply, Rules } from "../src/engine/calls";
import { tree, wall } from "./positions";
import { command, LAUNCH_OPTIONS, PAGE_URL } from "./machine";

const RUNS = 5;
const MOST_TIMES_NATIVE = 2;
const STUDENTS = 500;
const MOST_CLASS_MS = 1500;
const QUIZ = "../puzzles/class/quiz.hb";

const POSITIONS: [name: string, position: string, rules: Rules][] = [
  ["blue-red wall, 30 edges", wall(3, 6, "br"), "normal"],
  ["blue-red wall, 35 edges", wall(4, 5, "br"), "normal"],
  ["three-colour wall, 25 edges", wall(3, 5, "brg"), "normal"],
  ["three-colour tree, 1,000 edges", tree(1000, "brg"), "normal"],
  ["blue-red tree, 100,000 edges", tree(100_000, "br"), "normal"],
  ["green wall, 179,700 edges", wall(300, 300, "g"), "normal"],
  ["Childish three-colour wall, 20 edges", wall(3, 4, "brg"), "childish"],
  ["misère green wall, 25 edges", wall(3, 5, "g"), "misere"],
];

interface Timed {
  ms: number;
  output: string;
}

function native(words: string[], input = ""): Timed {
  const start = performance.now();
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const { stdout } = spawnSync(command("release"), words, { encoding: "utf8", env, input, maxBuffer: 1 << 28 });
  return { ms: performance.now() - start, output: stdout };
}

/** Each run is the first call in a new page, so it includes the time that the browser takes to optimise the code. */
async function solveInBrowser(browser: Browser, position: string, rules: Rules): Promise<Timed> {
  const page = await browser.newPage();
  const [glue, wasm] = ["hackenbush.js", "hackenbush_bg.wasm"].map((name) =>
    readFileSync(`generated/${name}`, "base64"),
  );
  const timed = await page.evaluate(
    async ({ glue, wasm, position, rules }) => {
      const library = (await import(`data:text/javascript;base64,${glue}`)) as typeof import("../generated/hackenbush");
      const bytes = await (await fetch(`data:application/wasm;base64,${wasm}`)).arrayBuffer();
      library.initSync({ module: await WebAssembly.compile(bytes) });
      const start = performance.now();
      const { result } = library.call("eval", { position }, { rules }) as Reply<string>;
      return { ms: performance.now() - start, output: result ?? "" };
    },
    { glue, wasm, position, rules },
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

async function compare(name: string, natively: () => Timed, inBrowser: () => Promise<Timed>): Promise<[Timed, Timed]> {
  const runs: [Timed[], Timed[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    runs[0].push(natively());
    runs[1].push(await inBrowser());
  }
  const [ours, theirs] = runs.map((times) => times.reduce((a, b) => (a.ms < b.ms ? a : b))) as [Timed, Timed];
  console.log(`| ${name} | ${ours.ms.toFixed(0)} | ${theirs.ms.toFixed(0)} | ${(theirs.ms / ours.ms).toFixed(2)} |`);
  return [ours, theirs];
}

const browser = await chromium.launch(LAUNCH_OPTIONS);
console.log("| Work | Command, ms | Chromium, ms | Ratio |\n|---|---|---|---|");
for (const [name, position, rules] of POSITIONS) {
  const words = ["eval", "-", "--format", "json", "--rules", rules];
  const [ours, theirs] = await compare(
    name,
    () => native(words, position),
    () => solveInBrowser(browser, position, rules),
  );
  if (ours.output !== theirs.output) throw new Error(`${name}: ${ours.output} is not ${theirs.output}`);
  if (theirs.ms > MOST_TIMES_NATIVE * ours.ms) process.exitCode = 1;
}
const folder = mkdtempSync(join(tmpdir(), "hackenbush-"));
const answers = join(folder, "class.csv");
writeFileSync(answers, largeClass());
const [, graded] = await compare(
  `${STUDENTS} students`,
  () => native(["grade", QUIZ, answers]),
  () => gradeInBrowser(browser, answers),
);
if (graded.ms > MOST_CLASS_MS) process.exitCode = 1;
rmSync(folder, { recursive: true });
await browser.close();
