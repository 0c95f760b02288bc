import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { wall } from "../scripts/positions";
import { button, cli, drag, expect, give, PAGE, PAGE_URL, QUIZ, saved, scratch, test } from "./support";

const editor = (page: Page) => page.getByRole("textbox", { name: "The puzzle file" });

async function open(page: Page, path: string) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open").click();
  await (await chooser).setFiles(path);
}

test.beforeEach(async ({ page }) => {
  await page.goto(`${PAGE_URL}#write`);
  await expect(page.getByText("5 of 5 answers proved")).toBeVisible();
});

test("a set is checked, fixed, completed, filled in, tidied and saved", async ({ page }) => {
  await editor(page).fill('title: "é😀"\npuzzle a {\nposition:   br\nvalue: 1/4\n\n}');
  await expect(page.locator(".cm-lintRange-error").first()).toHaveText("1/4");
  await button(page.locator(".problems"), "Change the answer to 1/2").click();
  await expect(page.locator(".live-picture").getByRole("img")).toBeVisible();
  await page.locator(".cm-line").nth(4).click();
  await page.keyboard.type("outc");
  await page.getByRole("option", { name: /outcome/ }).click();
  await page.keyboard.type(": ?");
  await button(page, "Fill in each ?").click();
  await expect(page.getByText("2 of 2 answers proved")).toBeVisible();
  await button(page, "Tidy").click();
  await expect(editor(page)).toContainText("  position: br");
  await page.reload();
  expect((await saved(page, "Save")).text).toBe(
    'title: "é😀"\n\npuzzle a {\n  position: br\n  value: 1/2\n  outcome: L\n}\n',
  );
});

test("a drawing becomes a puzzle", async ({ page }) => {
  await button(page, "Draw a position").click();
  await drag(page.getByRole("application"), 0, 0, 0, 50);
  await button(page, "Add as a new puzzle").click();
  await button(page, "Fill in each ?").click();
  await expect(page.getByText("6 of 6 answers proved")).toBeVisible();
  expect((await saved(page, "Save")).text).toContain("position: b\n  value: 1\n}");
});

test("a file opens as Windows saves it, and never replaces unsaved work unasked", async ({ page }) => {
  const path = scratch(
    "été.hb",
    Buffer.from('\ufefftitle: "Été"\r\npuzzle a { position: b\r\nvalue: 1 }\r\n', "utf16le"),
  );
  await editor(page).fill("# a draft");
  const asked = page.waitForEvent("dialog");
  await open(page, path);
  await (await asked).dismiss();
  await expect(editor(page)).toHaveText("# a draft");
  page.once("dialog", (dialog) => void dialog.accept());
  await open(page, path);
  await expect(editor(page)).toContainText('title: "Été"');
  await expect(page.getByText("1 of 1 answers proved")).toBeVisible();
});

test("typing goes on while a hard position is checked", async ({ page }) => {
  await editor(page).fill(`puzzle a {\nposition: ${wall(8, 8, "br")}\nvalue: 0\n}`);
  await expect(button(page.locator(".problems"), "Stop")).toBeVisible();
  await editor(page).fill("puzzle a { position: b\nvalue: 1 }");
  await expect(page.getByText("1 of 1 answers proved")).toBeVisible();
});

test("sheets, keys and the hand-in page are those of the command line", async ({ page }) => {
  await open(page, QUIZ);
  await expect(page.getByText("7 of 7 answers proved")).toBeVisible();
  await button(page, "Print").click();
  await expect(page.frameLocator("iframe").getByRole("heading", { level: 1 })).toHaveText("Hackenbush quiz");
  const sheet = (...flags: string[]) => cli(["sheet", QUIZ, "-o", "-", ...flags]).stdout;
  expect((await saved(page, "Save as a web page")).text).toBe(sheet());
  await page.getByLabel("Key with solutions").check();
  await expect(page.frameLocator("iframe").locator(".answer").first()).toBeVisible();
  expect((await saved(page, "Save as a web page")).text).toBe(sheet("--key"));
  await page.keyboard.press("Escape");
  await button(page, "Hand out").click();
  const { text } = await saved(page, "Save the page");
  expect(text === cli(["export", "page", QUIZ, "--page", PAGE, "-o", "-"]).stdout).toBe(true);
});

test("a variant goes out to a student and comes back to be graded", async ({ page, context }) => {
  const roster = scratch("class.csv", "student\ns1\ns2\n");
  await open(page, QUIZ);
  await expect(page.getByText("7 of 7 answers proved")).toBeVisible();
  await button(page, "Hand out").click();
  await page.getByLabel("Variants", { exact: true }).check();
  await give(page, "Class list", roster);
  const variants = await saved(page, "Save the variants");
  const [name, bytes] = Object.entries(unzipSync((await saved(page, "Save the pages")).bytes))[1]!;

  cli(["generate", "--like", QUIZ, "--roster", roster, "--out", "variants"]);
  const stated = /nim: (\d+)/.exec(
    readFileSync(scratch(`variants/${readdirSync(scratch("variants")).find((file) => file.startsWith("s2"))}`), "utf8"),
  )![1]!;
  const student = await context.newPage();
  await student.goto(pathToFileURL(scratch(name, bytes)).href);
  await expect(student.getByText("This page is for s2")).toBeVisible();
  await student.getByRole("textbox").first().fill(stated);
  const answers = await saved(student, "Save my answers");

  await page.goto(`${PAGE_URL}#grade`);
  await give(page, "Puzzle set", variants.path);
  await give(page, "Answers", answers.path);
  await expect(page.getByRole("row", { name: /s2/ })).toContainText("1 / 10");
});

test("quizzes for Moodle and Canvas are those of the command line", async ({ page }) => {
  await open(page, QUIZ);
  await expect(page.getByText("7 of 7 answers proved")).toBeVisible();
  await button(page, "Hand out").click();
  cli(["generate", "--like", QUIZ, "--count", "3", "--out", "variants"]);
  for (const set of [QUIZ, "variants"]) {
    for (const site of ["Moodle", "Canvas"]) {
      await page.getByLabel(`In ${site}`).check();
      if (set === "variants" && site === "Moodle") {
        await page.getByLabel("Variants", { exact: true }).check();
        await page.getByLabel("How many variants").fill("3");
        await expect(page.getByText("There are 3 variants")).toBeVisible();
        await saved(page, "Save the variants");
      }
      cli(["export", site.toLowerCase(), set, "-o", "quiz"]);
      // Pictures may differ in the rounding of a pixel, so only the texts are compared, without the pictures' names.
      const texts = (bytes: Buffer) => {
        const files =
          site === "Moodle"
            ? [bytes]
            : Object.values(unzipSync(bytes, { filter: ({ name }) => name.endsWith(".xml") }));
        return files.map((file) =>
          Buffer.from(file)
            .toString()
            .replace(/hackenbush[-_][0-9a-f]+/g, ""),
        );
      };
      expect(texts((await saved(page, "Save the quiz")).bytes)).toEqual(texts(readFileSync(scratch("quiz"))));
    }
  }
});

test("earlier variants of another set are refused", async ({ page }) => {
  const roster = scratch("class.csv", "student\ns1\n");
  cli(["generate", "--like", QUIZ, "--roster", roster, "--out", "variants"]);
  await button(page, "Hand out").click();
  await page.getByLabel("Variants", { exact: true }).check();
  await give(page, "Earlier variants (optional)", scratch("variants"), "Choose a folder");
  await give(page, "Class list", roster);
  await expect(page.getByRole("dialog")).toContainText("holds variants of another set");
  await expect(button(page, "Save the variants")).toHaveCount(0);
});
