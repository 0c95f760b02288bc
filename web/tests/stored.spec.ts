// Every later release must open what is in `fixtures/format-1.json`. Never edit that file.

import { readFileSync } from "node:fs";
import { expect, openHandIn, PAGE_URL, scratch, test } from "./support";

const { storage, set, links } = JSON.parse(readFileSync("tests/fixtures/format-1.json", "utf8")) as {
  storage: Record<string, unknown>;
  set: string;
  links: Record<string, string>;
};

test("work that was stored in format 1 opens whole", async ({ page }) => {
  await page.addInitScript((entries) => {
    for (const [key, entry] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(entry));
  }, storage);
  await page.goto(`${PAGE_URL}#draw`);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByLabel("Childish")).toBeChecked();
  await expect(page.getByRole("application").locator(".halo").last()).toHaveAttribute("d", /^M5 -40C.* 30 -70$/);
  await page.goto(`${PAGE_URL}#practise/01-bamboo`);
  await expect(page.locator(".verdict")).toContainText("Correct");
  await page.goto(`${PAGE_URL}#practise/endless`);
  await expect(page.getByText("Solved so far: 12")).toBeVisible();
  await expect(page.getByLabel("Topic")).toHaveValue("stalks");
  await page.goto(`${PAGE_URL}#write`);
  await expect(page.getByLabel("File name")).toHaveValue("week9.hb");
  await expect(page.getByText("1 of 1 answers proved")).toBeVisible();
  await openHandIn(page, scratch("set.hb", set));
  await expect(page.getByLabel("Your name")).toHaveValue("Sample 1");
  await expect(page.locator(".question").getByRole("textbox")).toHaveValue("a quarter");
});

test("links in format 1 open their positions", async ({ page }) => {
  for (const [link, value] of Object.entries(links)) {
    await page.goto(PAGE_URL + link);
    await expect(page.locator(".value:visible")).toHaveText(value);
  }
});

test("an entry from a later release is not overwritten", async ({ page }) => {
  const later = JSON.stringify({ format: 2, data: { text: "# from a later release" } });
  await page.goto(PAGE_URL);
  await page.evaluate((entry) => localStorage.setItem("hackenbush.write", entry), later);
  await page.goto(`${PAGE_URL}#write`);
  await page.getByRole("textbox", { name: "The puzzle file" }).fill("# new");
  await expect(page.getByRole("alert")).toContainText("will not keep your work");
  expect(await page.evaluate(() => localStorage.getItem("hackenbush.write"))).toBe(later);
});
