// What the tests share. Every test fails if its page throws, logs an error or makes a request.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { command, PAGE, PAGE_URL } from "../scripts/machine";

export { expect, PAGE, PAGE_URL };
export const QUIZ = resolve("../puzzles/class/quiz.hb");
export const MARKUP = "<img src=x onerror=alert(1)>";

export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const isLocal = /^(blob|data):/.test(request.url()) || request.isNavigationRequest();
      if (!isLocal) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** A path in the test's own folder. With `text`, the file is written. */
export function scratch(name: string, text?: string | Uint8Array) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  if (text !== undefined) writeFileSync(path, text);
  return path;
}

/** Runs the debug build of the command, by default in the test's own folder. */
export function cli(words: string[], cwd = scratch("")) {
  mkdirSync(cwd, { recursive: true });
  const { stdout, stderr, status, error } = spawnSync(command("debug"), words, { cwd, maxBuffer: 1 << 28 });
  if (error) throw error;
  return { stdout: stdout.toString(), stderr: stderr.toString(), status };
}

export async function openHandIn(page: Page, set: string) {
  expect(cli(["export", "page", set, "--page", PAGE, "-o", "hand-in.html"]).status).toBe(0);
  await page.goto(pathToFileURL(scratch("hand-in.html")).href);
}

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

/** Clicks a button, and keeps the file that it saves in the test's folder. */
export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = scratch(`saved/${download.suggestedFilename()}`);
  await download.saveAs(path);
  return { path, bytes: readFileSync(path), text: readFileSync(path, "utf8") };
}

export async function give(page: Page, place: string, paths: string | string[], how = "Choose a file") {
  const chooser = page.waitForEvent("filechooser");
  await button(page.getByRole("group", { name: place, exact: true }), how).click();
  await (await chooser).setFiles(paths);
}

/** Where on the screen a point of a diagram is. Its y points up. */
export async function pointIn(svg: Locator, x: number, y: number) {
  await svg.scrollIntoViewIfNeeded();
  return svg.evaluate(
    (element: SVGSVGElement, [x, y]): [number, number] => {
      const point = new DOMPoint(x, -y).matrixTransform(element.getScreenCTM()!);
      return [point.x, point.y];
    },
    [x, y] as const,
  );
}

export async function drag(svg: Locator, ...[x1, y1, x2, y2]: [number, number, number, number]) {
  const { mouse } = svg.page();
  await mouse.move(...(await pointIn(svg, x1, y1)));
  await mouse.down();
  await mouse.move(...(await pointIn(svg, x2, y2)), { steps: 5 });
  await mouse.up();
}

/** Clicks or touches the middle of an edge, as a person would. */
export async function pick(within: Page | Locator, edge: number, how: "click" | "tap" = "click") {
  const path = within.locator(`[data-edge="${edge}"] .halo`);
  const middle = await path.evaluate((element: SVGPathElement) => {
    element.ownerSVGElement?.scrollIntoView({ block: "center" });
    const { x, y } = element.getPointAtLength(element.getTotalLength() / 2);
    const point = new DOMPoint(x, y).matrixTransform(element.getScreenCTM()!);
    return [point.x, point.y] as const;
  });
  await (how === "tap" ? path.page().touchscreen.tap(...middle) : path.page().mouse.click(...middle));
}

/** Checks accessibility with axe, and that nothing sticks out sideways. */
export async function audit(page: Page) {
  await expect(page.locator('[data-busy="true"], [data-stale="true"]')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()!.width,
  );
}

/** Whether the browser would ask before leaving the page. */
export function warnsOnLeaving(page: Page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}
