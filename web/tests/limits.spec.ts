// Input that is too deep or too large must get the library's own error, in a real worker with its small stack.

import { expect, PAGE_URL, test } from "./support";

const nested = (open: string, middle: string, close: string, depth: number) =>
  open.repeat(depth) + middle + close.repeat(depth);
const puzzle = (givens: string) => `puzzle p {\n${givens}\noutcome: ?\n}`;

function chained(count: number, define: (earlier: string) => string) {
  const lets = Array.from({ length: count }, (_, index) => `let $a${index + 1} = ${define(`$a${index}`)}\n`);
  return `let $a0 = b\n${lets.join("")}${puzzle(`position: $a${count}`)}`;
}

const CASES: Record<string, [set: string, message: RegExp]> = {
  "brackets at the limit": [puzzle(`position: ${nested("b(r,", "b", ")", 250)}`), /outcome is L|`?L`?/],
  "brackets past the limit": [puzzle(`position: ${nested("b(r,", "b", ")", 5000)}`), /256/],
  "a long chain of names": [chained(3000, (earlier) => `${earlier} r`), /limit/],
  "names inside deep brackets": [chained(200, (earlier) => nested("b(r,", earlier, ")", 100)), /limit/],
  "a long chain of values": [
    puzzle(`game: $v3000 where $v0 = 0${Array.from({ length: 3000 }, (_, n) => `; $v${n + 1} = {$v${n}|}`).join("")}`),
    /browser's limit of 600/,
  ],
  "a deep search": [puzzle("rules: childish\nposition: [gb]1000"), /browser's limit of 600/],
  "too many edges": [puzzle("position: [[br]100000]100000"), /limit/],
};

for (const [name, [text, message]] of Object.entries(CASES)) {
  test(name, async ({ page }) => {
    await page.addInitScript((text) => {
      localStorage.setItem("hackenbush.write", JSON.stringify({ format: 1, data: { text } }));
    }, text);
    await page.goto(`${PAGE_URL}#write`);
    await expect(page.locator(".problems")).toContainText(message);
    await expect(page.locator('[data-busy="true"]')).toHaveCount(0);
    await expect(page.getByText("this browser could not")).toHaveCount(0);
  });
}
