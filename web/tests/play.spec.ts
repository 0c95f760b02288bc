import type { Page } from "@playwright/test";
import { resultOf } from "../scripts/library";
import { wall } from "../scripts/positions";
import { GALLERY } from "../src/screens/play/gallery";
import { button, expect, PAGE_URL, pick, test } from "./support";

function open(page: Page, position: string, rules = "normal") {
  return page.goto(`${PAGE_URL}#play?${new URLSearchParams({ rules, position, format: "1" })}`);
}

const headline = (page: Page) => page.locator(".turn h2");

test("the first click is a cut, and following the hints wins", async ({ page }) => {
  await page.goto(PAGE_URL);
  await expect(headline(page)).toHaveText("Your turn");
  await pick(page, 12);
  await expect(page.locator(".edge.fallen").first()).toBeAttached();
  await button(page, "Undo").click();
  await expect(page.locator(".edge.fallen, .edge.cut")).toHaveCount(0);
  while ((await page.locator('.board:not([data-turn="waiting"])').getAttribute("data-turn")) === "person") {
    await button(page, "Hint").click();
    await expect(page.getByText("The highlighted cut wins")).toBeVisible();
    const edge = Number(await page.locator(".edge.lit").getAttribute("data-edge"));
    await pick(page, edge);
    await expect(page.locator(`[data-edge="${edge}"]`)).toHaveAttribute("aria-hidden", "true");
  }
  await expect(headline(page)).toHaveText("You win!");
});

test("a visitor who starts as Left can win every position in the gallery", () => {
  const wins = Object.entries(GALLERY).map(([name, diagram]) => {
    return [name, resultOf("game_advice", { diagram, rules: "normal", first: "left", cuts: [] }).wins];
  });
  expect(wins).toEqual(Object.keys(GALLERY).map((name) => [name, true]));
});

test("the computer wins after a mistake, and the value follows the cuts", async ({ page }) => {
  await open(page, "g2 + g3");
  await expect(page.locator(".value")).toHaveText("*");
  await pick(page, 1);
  await expect(headline(page)).toHaveText("The computer wins");
  await expect(page.locator(".value")).toHaveText("0");
  await button(page, "Start again").click();
  await button(page, "Why?").click();
  await expect(page.getByRole("dialog")).toContainText("2 ⊕ 3 = 1");
  await expect(page.getByRole("dialog").getByRole("img").first()).toBeVisible();
});

test("each rule set allows its own cuts and has its own winner", async ({ page }) => {
  await open(page, "bb + r", "childish");
  await page.getByLabel("With a friend").check();
  await expect(headline(page)).toHaveText("Left’s turn");
  await pick(page, 1);
  await expect(page.getByText("That blue edge may not be cut.")).toBeVisible();
  for (const [rules, winner] of Object.entries({ Normal: "Right wins!", Misère: "Left wins!" })) {
    await page.getByLabel(rules).check();
    for (const [edge, next] of [
      [1, "Right’s turn"],
      [3, winner],
    ] as const) {
      await expect(page.locator(".board")).toHaveAttribute("data-turn", "person");
      await pick(page, edge);
      await expect(headline(page)).toHaveText(next);
    }
  }
});

test("a game can be played by keyboard, on edges that have names", async ({ page }) => {
  await open(page, "bb + r");
  await expect(page.getByRole("button", { name: /Edge 3.*red/ })).toBeAttached();
  await button(page, "Switch between light and dark").focus();
  for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator('[data-edge="3"]')).toHaveClass(/cut/);
  await expect(headline(page)).toHaveText("Your turn");
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("You win!");
});

test("a long search can be stopped, and the computer then says that it guessed", async ({ page }) => {
  await open(page, wall(6, 6, "brg"), "childish");
  await expect(headline(page)).toHaveText("Your turn");
  await page.getByLabel("Show the value").uncheck();
  await page.getByRole("group", { name: "You play" }).getByLabel("Right").check();
  await button(page, "Stop").click();
  await expect(page.getByText("its last cut was a guess")).toBeVisible();
  await page.getByLabel("Normal").check();
  await button(page, "Bamboo").click();
  await page.getByLabel("Show the value").check();
  await expect(page.locator(".value")).toHaveText(/^(\*5|0)$/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a touch cuts an edge", async ({ page }) => {
    await open(page, "brr");
    await expect(headline(page)).toHaveText("Your turn");
    await pick(page, 1, "tap");
    await expect(headline(page)).toHaveText("You win!");
    await expect(page.locator(".edge.fallen")).toHaveCount(2);
  });
});
