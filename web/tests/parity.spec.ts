// The library gives the same results in WebAssembly, where `usize` has 32 bits, as the command does.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { unzipSync } from "fflate";
import { call, resultOf } from "../scripts/library";
import type { ClassRequest, Rules } from "../src/engine/calls";
import { cli, expect, QUIZ, scratch, test } from "./support";

const FIXTURES = resolve("../tests/fixtures");
const SETS = readdirSync("../puzzles").flatMap((name) => (name.endsWith(".hb") ? [resolve("../puzzles", name)] : []));
const LARGE_COUNTS = [
  "g4294967297 + g5",
  "b5000000000 r3",
  "g (g4294967296, g1000000000000)",
  "*4294967298 + ^4294967297",
  "[br]70 g",
];

function rows(table: string) {
  const lines = readFileSync(`${FIXTURES}/${table}`, "utf8").trimEnd().split("\n");
  return lines.slice(1).map((line) => line.split("\t"));
}

function file(name: string, folder: string) {
  return { name, bytes: new Uint8Array(readFileSync(resolve(folder, name))) };
}

/** The marks as JSON, or an empty text if the files are refused. */
function marks(folder: string, [set = "", ...words]: string[]) {
  const request: ClassRequest = {
    set: [file(set, folder)],
    answers: [],
    roster: null,
    overrides: [],
    decisions: [],
    choices: { format: "json" },
  };
  for (let word = words.shift(); word; word = words.shift()) {
    const path = resolve(folder, word);
    if (word === "--roster") request.roster = file(words.shift()!, folder);
    else if (word === "--deadline") request.choices.deadline = words.shift();
    else if (statSync(path).isFile()) request.answers.push({ folder: null, files: [file(word, folder)] });
    else {
      const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) =>
        statSync(resolve(path, name)).isFile(),
      );
      request.answers.push({ folder: word, files: names.reverse().map((name) => file(name, path)) });
    }
  }
  return Buffer.from(call("marks", request).result?.bytes ?? []).toString();
}

test("values are the same", () => {
  const cases: [Rules, string[]][] = [
    ["normal", rows("values.tsv").map(([, position]) => position!)],
    ["normal", rows("course/infinite.tsv").map(([position]) => position!)],
    ["childish", rows("course/childish.tsv").map(([position]) => position!)],
    ["misere", rows("course/misere.tsv").map(([position]) => position!)],
  ];
  for (const [rules, all] of cases) {
    const positions = all.filter((_, index) => index % Math.ceil(all.length / 150) === 0);
    for (const position of rules === "normal" ? [...positions, ...LARGE_COUNTS] : positions) {
      const { stdout } = cli(["eval", "--format", "json", "--rules", rules, "--", position]);
      expect(resultOf("eval", { position }, { rules }), position).toBe(stdout);
    }
  }
});

test("worked solutions are the same", () => {
  for (const position of [
    ...rows("values.tsv").flatMap(([, text], index) => (index % 40 ? [] : text!)),
    ...LARGE_COUNTS,
  ]) {
    expect(resultOf("explain", { position }), position).toBe(
      cli(["explain", "--format", "json", "--", position]).stdout,
    );
  }
});

test("verdicts on written answers are the same", () => {
  const classes = new Map<string, string>();
  for (const [index, [language, givens, question, answer]] of ["reference", "subjects", "unseen"]
    .flatMap((name) => rows(`written/${name}.tsv`))
    .entries()) {
    const set = `language: ${language}\npuzzle p {\n${givens}\n${question}\n}`.replaceAll(" && ", "\n");
    const cell = answer!.replaceAll('"', '""').replaceAll("⏎", "\n");
    classes.set(set, `${classes.get(set) ?? "student,p\n"}s${index},"${cell}"\n`);
  }
  for (const [set, answers] of classes) {
    scratch("set.hb", set);
    scratch("answers.csv", answers);
    const { stdout } = cli(["grade", "set.hb", "answers.csv", "--format", "json"]);
    expect(stdout).toContain('"verdict"');
    expect(marks(scratch(""), ["set.hb", "answers.csv"]), set).toBe(stdout);
  }
});

test("downloads and workbooks are read the same", () => {
  const exported = readdirSync(`${FIXTURES}/exports`).filter((name) => !/\.(hb|md|tsv)$/.test(name));
  const cases = [
    ...rows("downloads/expected.tsv").map(([words]) => [`${FIXTURES}/downloads`, words!] as const),
    ...exported.map((name) => [`${FIXTURES}/exports`, `week3.hb ${name}`] as const),
  ];
  const results = cases.map(([folder, words]) => {
    const { stdout } = cli(["grade", ...words.split(" "), "--format", "json"], folder);
    expect(marks(folder, words.split(" ")), words).toBe(stdout);
    return stdout;
  });
  expect(results.filter(Boolean).length).toBeGreaterThan(45);
});

test("seeded variants are the same", () => {
  const [roster, seed] = [scratch("class.csv", "student\ns1\nZoé 2\n0042\n"), 2 ** 40 + 7];
  for (const [index, set] of [QUIZ, ...SETS].entries()) {
    expect(cli(["generate", "--like", set, "--roster", roster, "--seed", `${seed}`, "--out", `${index}`]).status).toBe(
      0,
    );
    const { archive } = resultOf("variants", {
      set: file(set, ""),
      earlier: [],
      roster: file(roster, ""),
      count: 0,
      seed,
    });
    const files = Object.entries(unzipSync(archive.bytes));
    expect(files).toHaveLength(5);
    for (const [name, bytes] of files) {
      expect(Buffer.from(bytes).toString(), `${set}: ${name}`).toBe(readFileSync(scratch(`${index}/${name}`), "utf8"));
    }
  }
});

test("seeded puzzles are the same", () => {
  for (const shape of ["bamboo", "stalk", "tree", "graph", "flowers"] as const) {
    const { stdout } = cli(["generate", "--shape", shape, "--edges", "6-12", "--count", "5", "--seed", "5000000000"]);
    expect(resultOf("generate", { shape, colours: null, edges: [6, 12], count: 5, seed: 5e9 })).toBe(stdout);
  }
});
