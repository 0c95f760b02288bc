import type { Page } from "@playwright/test";
import {
  button,
  cli,
  drag,
  expect,
  MARKUP,
  openHandIn,
  pick,
  QUIZ,
  saved,
  scratch,
  test,
  warnsOnLeaving,
} from "./support";

const question = (page: Page, id: string) => page.locator(`[data-question="${id}"]`);

test("clicked, drawn and typed answers survive a reload and earn full marks", async ({ page, context }) => {
  await openHandIn(page, QUIZ);
  const typed = {
    "bamboo.nim": "4 xor 5 = 1",
    "tree.steps": "The branches give 2 xor 3 = 1\nPlus the trunk: 1 + 1 = 2",
    "fork.value": "minus a quarter",
    "flower.value": "up star",
  };
  for (const [id, text] of Object.entries(typed)) await question(page, id).getByRole("textbox").fill(text);
  await expect(question(page, "fork.value").locator(".reading")).toHaveText("Reads as: -1/4.");
  await button(page, "First player").click();
  await pick(question(page, "bamboo.move"), 12);
  for (const [index, colour] of ["Blue", "Red", "Red", "Blue"].entries()) {
    await page.getByLabel(colour, { exact: true }).check();
    await drag(page.getByRole("application"), 0, index * 40, 0, index * 40 + 40);
  }
  await expect(question(page, "three-eighths.build").getByRole("textbox")).toHaveValue("brrb");
  await page.reload();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAttribute("data-edge", "12");
  await expect(page.getByText("You have answered 7 of 7")).toBeVisible();
  await expect(page.locator("nav, .value, .verdict")).toHaveCount(0);

  await button(page, "Save my answers").click();
  await expect(page.getByRole("alert")).toContainText("Type your name");
  await page.keyboard.type("Sample 1");
  const file = await saved(page, "Save my answers");
  expect(JSON.parse(cli(["grade", QUIZ, file.path, "--format", "json"]).stdout)).toMatchObject({
    students: [{ student: "Sample 1", points: 10 }],
  });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy as text").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(file.text);
  await button(page, "Second player").click();
  await expect(page.getByText("You have made changes since")).toBeVisible();
});

test("the page does not move when the reading of an answer appears", async ({ page }) => {
  await openHandIn(page, QUIZ);
  const height = () => page.evaluate(() => document.querySelector("main")!.scrollHeight);
  await expect(page.getByRole("application")).toBeVisible();
  const before = await height();
  await question(page, "fork.value").getByRole("textbox").fill("1/2");
  await pick(question(page, "bamboo.move"), 12);
  await expect(page.locator(".reading:not(:empty)")).toHaveCount(2);
  expect(await height()).toBe(before);
});

test("text from a set or a student stays text", async ({ page }) => {
  const fields = `title: "${MARKUP}"\nprompt: "${MARKUP}"\nhint: "</script>${MARKUP}"\nposition: b\nvalue: 1`;
  await openHandIn(page, scratch("set.hb", `title: "${MARKUP}"\npuzzle p {\n${fields}\n}`));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await question(page, "p.value").getByRole("textbox").fill(MARKUP);
  await expect(page.locator(".reading")).not.toBeEmpty();
  await expect(page.locator("img")).toHaveCount(0);
});

test("where nothing can be stored, the page says so and warns before it is left", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await openHandIn(page, QUIZ);
  await page.getByLabel("Your name").fill("Sample 1");
  await button(page, "First player").click();
  await expect(page.getByRole("alert")).toContainText("will not keep your work");
  await expect.poll(() => warnsOnLeaving(page)).toBe(true);
  await saved(page, "Save my answers");
  await expect.poll(() => warnsOnLeaving(page)).toBe(false);
});
