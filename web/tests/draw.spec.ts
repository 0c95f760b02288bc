import type { Page } from "@playwright/test";
import { button, drag, expect, MARKUP, PAGE_URL, pointIn, test } from "./support";

const pad = (page: Page) => page.getByRole("application");
const notation = (page: Page) => page.getByLabel("Notation", { exact: true });

test.beforeEach(async ({ page }) => {
  await page.goto(`${PAGE_URL}#draw`);
  await expect(pad(page).locator(".edge")).toHaveCount(5);
  await button(page, "Clear").click();
  await expect(notation(page)).toHaveValue("");
});

test("the notation and the value follow the picture", async ({ page }) => {
  await drag(pad(page), 0, 0, 0, 50);
  await page.getByLabel("Red", { exact: true }).check();
  await drag(pad(page), 0, 50, -40, 100);
  await drag(pad(page), 0, 50, 40, 100);
  await expect(notation(page)).toHaveValue("b (r, r)");
  await expect(page.locator(".value")).toHaveText("1/4");
  await page.getByLabel("Move").check();
  await drag(pad(page), 40, 100, 60, 0);
  await expect(page.locator(".value")).toHaveText("-1");
  await page.getByLabel("Erase").check();
  await page.mouse.click(...(await pointIn(pad(page), 30, 25)));
  await expect(notation(page)).toHaveValue("br");
  await page.mouse.click(...(await pointIn(pad(page), 0, 25)));
  await expect(page.getByRole("alert")).toContainText("One edge has no path to the ground");
  await button(page, "Undo").click();
  await expect(notation(page)).toHaveValue("br");
});

test("the picture follows the notation, and a mistake is placed", async ({ page }) => {
  await notation(page).fill("g4 ground + b");
  await expect(pad(page).locator(".edge")).toHaveCount(5);
  await expect(page.locator(".value")).toHaveText("1");
  await notation(page).fill("g (b");
  await expect(page.locator(".message.error")).toContainText("at character 3");
  await expect(page.locator(".value")).toHaveCount(0);
  await notation(page).fill("g1000000");
  await expect(page.locator(".message.error")).toContainText("400");
});

test("a stalk with a loop can be drawn by keyboard", async ({ page }) => {
  await pad(page).focus();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(notation(page)).toHaveValue("b loop(b)");
});

test("a drawing survives a reload, and its link opens it in the same shape", async ({ page, context }) => {
  await drag(pad(page), -30, 0, 10, 70);
  await page.getByLabel("Childish").check();
  await expect(notation(page)).toHaveValue("b");
  const shape = await pad(page).locator(".halo").getAttribute("d");
  await page.reload();
  await expect(pad(page).locator(".halo")).toHaveAttribute("d", shape!);
  await button(page, "Copy link").click();
  const link = await page.getByLabel("Link to this position").inputValue();
  await button(page, "Clear").click();
  const other = await context.newPage();
  await other.goto(link);
  await expect(pad(other).locator(".halo")).toHaveAttribute("d", shape!);
  await expect(other.getByLabel("Childish")).toBeChecked();
  await other.goto(link.slice(0, -12));
  await expect(other.getByRole("alert")).toContainText("This link is incomplete");
});

test("text from a link stays text", async ({ page }) => {
  await page.goto(`${PAGE_URL}#draw?${new URLSearchParams({ rules: "normal", position: MARKUP, format: "1" })}`);
  await expect(notation(page)).toHaveValue(MARKUP);
  await expect(page.locator(".message.error")).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});
