import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { button, cli, expect, give, MARKUP, PAGE_URL, QUIZ, saved, scratch, test, warnsOnLeaving } from "./support";

const SET = 'puzzle fork {\n  position: b (r, r)\n  value: 1/4\n  essay(points = 2): "The colon principle."\n}\n';
const ANSWERS = `student,fork.value,fork.essay\ns1,1/4,${MARKUP}\ns2,a quarter,Because.\n${MARKUP},1/2,\n`;

async function giveClass(page: Page) {
  await page.goto(`${PAGE_URL}#grade`);
  await give(page, "Puzzle set", scratch("set.hb", SET));
  await give(page, "Answers", scratch("answers.csv", ANSWERS));
}

test("doubtful answers are settled in turn, and the saved files are the command line's", async ({ page }) => {
  await giveClass(page);
  await give(page, "Class list (optional)", scratch("roster.csv", "student\ns1\ns2\ns3\n"));
  await expect(page.getByText("class list: 4 read")).toBeVisible();
  await expect(page.locator(".review").getByRole("img")).toBeVisible();
  for (const place of [1, 2]) {
    await expect(page.getByText(`Answer ${place} of 2`)).toBeVisible();
    const isSound = (await page.locator("blockquote").textContent()) === "Because.";
    await page.getByLabel("Comment for the student").fill(isSound ? "Bien vu, merci" : "");
    // The second half of a double click must not decide the next answer.
    await expect(async () => {
      await button(page, isSound ? "Full marks" : "No points").dblclick();
      await expect(page.getByLabel(`To review (${2 - place})`)).toBeAttached({ timeout: 1000 });
    }).toPass({ timeout: 10_000 });
  }
  await expect(page.getByText("You have decided every answer")).toBeVisible();
  await page.getByLabel("Students").check();
  await expect(page.getByRole("row", { name: /^s2/ })).toContainText("3 / 3");
  await expect(page.getByRole("row", { name: /^s3/ })).toContainText("absent");
  await expect(page.getByRole("cell", { name: MARKUP })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);

  expect(await warnsOnLeaving(page)).toBe(true);
  scratch("overrides.csv", (await saved(page, "Save my decisions")).bytes);
  await expect.poll(() => warnsOnLeaving(page)).toBe(false);
  const words = ["grade", "set.hb", "answers.csv", "--roster", "roster.csv", "--overrides", "overrides.csv"];
  for (const format of ["csv", "json"]) {
    await page.getByLabel("Marks for").selectOption(format);
    expect((await saved(page, "Save the marks")).text).toBe(cli([...words, "--format", format]).stdout);
  }
  cli([...words, "--out", "marks"]);
  const reports = unzipSync((await saved(page, "Save feedback and reports")).bytes);
  const written = readdirSync(scratch("marks"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.includes("."),
  );
  expect(Object.keys(reports).sort()).toEqual(written.sort());
  // A workbook holds the time at which it was made, so only its sheets are compared.
  const contents = (name: string, bytes: Uint8Array) =>
    name.endsWith(".xlsx")
      ? unzipSync(bytes, { filter: (file) => file.name.startsWith("xl/") })
      : Buffer.from(bytes).toString();
  for (const name of written) {
    expect(contents(name, reports[name]!), name).toEqual(
      contents(name, new Uint8Array(readFileSync(scratch(`marks/${name}`)))),
    );
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the made-up class gives Moodle's import file, and a ledger of every row", async ({ page }) => {
  await page.goto(`${PAGE_URL}#grade`);
  await button(page, "Try a made-up class").click();
  await page.getByLabel("Ledger").check();
  await expect(page.getByRole("row", { name: /moodle\.csv/ })).toHaveCount(9);
  await page.getByLabel("Marks for").selectOption("Moodle");
  const words = ["grade", QUIZ, QUIZ.replace("quiz.hb", "moodle.csv"), "--format", "moodle"];
  expect((await saved(page, "Save the marks")).text).toBe(cli(words).stdout);
});

test("files can be dropped or given as a folder, and options apply", async ({ page }) => {
  await page.goto(`${PAGE_URL}#grade`);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "set.hb"));
    return transfer;
  }, SET);
  await page.getByRole("group", { name: "Puzzle set" }).dispatchEvent("drop", { dataTransfer });
  for (const name of ["s1", "s2"]) scratch(`handed/${name}.txt`, "fork.value: 0.25\n");
  await give(page, "Answers", scratch("handed"), "Choose a folder");
  await expect(page.getByRole("row", { name: /^s2/ })).toContainText("1 / 3");
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Only these questions").fill("fork.value,");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("row", { name: /^s2/ })).toContainText("1 / 1");
  await page.getByLabel("Columns and their questions").fill("no sign");
  await page.keyboard.press("Tab");
  await expect(page.locator(".message.error")).toContainText("COLUMN=QUESTION");
});

test("a set with a wrong answer grades nobody, and says where it is wrong", async ({ page }) => {
  await giveClass(page);
  await give(page, "Puzzle set", scratch("wrong.hb", SET.replace("1/4", "1/2")));
  await expect(page.locator(".message.error").first()).toContainText("in wrong.hb, line 3");
  await expect(button(page, "Save the marks")).toHaveCount(0);
});

test("any mark can be changed, and decisions outlive a mended set", async ({ page }) => {
  await giveClass(page);
  await page.getByLabel("Students").check();
  await button(page, MARKUP).click();
  await expect(page.getByRole("dialog").locator("blockquote")).toHaveText("1/2");
  await button(page, "Full marks").click();
  await expect(button(page, "fork.value 1 / 1")).toBeVisible();
  await page.keyboard.press("Escape");
  await give(page, "Puzzle set", scratch("mended.hb", `title: "Mended"\n${SET}`));
  await expect(page.getByRole("heading", { name: "Mended" })).toBeVisible();
  await expect(page.getByRole("row", { name: MARKUP })).toContainText("1 / 3");
});
