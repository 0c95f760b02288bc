// Collects the licences of the crates and npm packages that are inside the page.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Package {
  name: string;
  license: string;
  folder: string;
}

const ALLOWED_NPM_LICENCES = ["MIT", "Apache-2.0", "ISC", "BSD-3-Clause"];
const TARGET = "wasm32-unknown-unknown";

function cargo(...words: string[]): string {
  const features = ["--locked", "--no-default-features", "--features", "wasm"];
  return execFileSync("cargo", [...words, ...features], { encoding: "utf8", maxBuffer: 1 << 26 });
}

function crates(): Package[] {
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^\S+ \S+/gm));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET)) as {
    packages: { name: string; version: string; license: string; manifest_path: string }[];
  };
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({ name, license, folder: dirname(manifest_path) }));
}

/** Throws for a package whose licence is not permissive. `.ci/licences` checks the crates. */
function npmPackages(bundledFiles: string[]): Package[] {
  const folders = bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set(folders)].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Package;
    if (!ALLOWED_NPM_LICENCES.includes(license)) throw new Error(`${name} is under ${license}, which is not allowed`);
    return { name, license, folder };
  });
}

/** The paragraphs of a package's licence. Where it offers a choice that includes MIT, that one is taken. */
function paragraphsOf({ license, folder }: Package): string[] {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map(({ name }) => name);
  const mit = license.includes(" AND ") ? [] : names.filter((name) => /mit/i.test(name));
  const text = (mit.length > 0 ? mit : names).map((name) => readFileSync(join(folder, name), "utf8")).join("\n\n");
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** Packages whose licences differ only in their copyright lines share one copy of the text. */
export function notices(bundledFiles: string[]): string {
  const headings = new Map<string, Set<string>>();
  for (const found of [...crates(), ...npmPackages(bundledFiles)].sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    const paragraphs = paragraphsOf(found);
    const copyrights = paragraphs.filter((paragraph) => /^copyright\b/i.test(paragraph));
    const text = paragraphs.filter((paragraph) => !copyrights.includes(paragraph)).join("\n\n");
    const heading = [`${found.name} (${found.license})`, ...copyrights].join(" ");
    headings.set(text, (headings.get(text) ?? new Set<string>()).add(heading));
  }
  return [...headings].map(([text, names]) => `${[...names].join("\n")}\n\n${text}`).join("\n\n* * *\n\n");
}
