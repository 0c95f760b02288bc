// Puts the script, the styles, the library and the course into one file, `dist/hackenbush.html`.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Chapter, SiteContent, TextFile } from "../src/content";
import { resultOf, WASM } from "./library";
import { notices } from "./notices";

const MAX_BYTES = 4 << 20;
const BROWSERS = ["chrome123", "firefox128", "safari17.5"];
const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' stroke-width='3.5' stroke-linecap='round'>" +
  "<path d='M12 22V13' stroke='#0a7446'/><path d='M12 13 4 4' stroke='#144fb8'/><path d='m12 13 8-9' stroke='#c62f1a'/></svg>";

function textFile(path: string): TextFile {
  return { name: basename(path), text: readFileSync(`../${path}`, "utf8") };
}

function chapter(file: TextFile): Chapter {
  const set = [{ name: file.name, bytes: new TextEncoder().encode(file.text) }];
  const { title, language, puzzles } = resultOf("screen_sheet", { set });
  const marked = puzzles.flatMap(({ questions }) => questions).filter(({ input }) => input.type !== "essay");
  return { ...file, title, language, questionIds: marked.map(({ id }) => id) };
}

function content(): SiteContent {
  const sets = readdirSync("../puzzles").filter((name) => name.endsWith(".hb"));
  const starter = textFile("src/api/starter/week1.hb");
  return {
    course: sets.sort().map((name) => chapter(textFile(`puzzles/${name}`))),
    // The first line of the starter is about the command line.
    starter: { ...starter, text: starter.text.replace(/^#.*\n/, "") },
    sample: { set: textFile("puzzles/class/quiz.hb"), answers: textFile("puzzles/class/moodle.csv") },
  };
}

function bundle(entry: string, define: Record<string, string>): { script: string; styles: string; inputs: string[] } {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    outdir: "dist",
    target: BROWSERS,
    loader: { ".ftl": "text" },
    define,
  });
  const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: output(".js"), styles: output(".css"), inputs: Object.keys(metafile.inputs) };
}

/** With no `<` in it, no text can end a script element. */
function json(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", String.raw`\u003c`);
}

function packed(data: string | Buffer): string {
  return gzipSync(data, { level: 9 }).toString("base64");
}

const worker = bundle("src/engine/worker.ts", {});
const { script, styles, inputs } = bundle("src/main.tsx", { WORKER_SOURCE: JSON.stringify(worker.script) });
const loader = bundle("src/loader.ts", {}).script;
const hashes = [loader, script].map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`);
// The policy allows only these scripts to run, and allows no request to any address.
const policy = [
  "default-src 'none'",
  `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
// This is written as a browser writes a document out, so that a page made in a browser equals one from `export page`.
const page = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hackenbush</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${styles}</style></head><body>
<div id="root"><p>If nothing happens, save this file and open it in a web browser.<br>
<span lang="fr">Si rien ne se passe, enregistrez ce fichier et ouvrez-le dans un navigateur.</span></p></div>
<script id="content" type="application/json" data-format="1">${json(content())}</script>
<script id="licences" type="text/plain">${packed(notices(inputs))}</script>
<script id="library" type="text/plain">${packed(WASM)}</script>
<script id="script" type="text/plain">${packed(script)}</script>
<script type="module">${loader}</script></body></html>`;

const bytes = Buffer.byteLength(page);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/hackenbush.html", page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MAX_BYTES}`);
console.log(`Wrote web/dist/hackenbush.html, of ${(bytes / 2 ** 20).toFixed(2)} MiB.`);
