import { readdirSync } from "node:fs";
import { button, expect, PAGE_URL, test } from "./support";

test("an answer is marked at once, and progress survives a reload", async ({ page }) => {
  await page.goto(`${PAGE_URL}#practise`);
  await page.getByRole("link", { name: /Bamboo and Nim/ }).click();
  await button(page, "Puzzle 3").click();
  const question = page.locator(".question").first();
  for (const [answer, verdict] of Object.entries({ "3": "Not yet", "5 xor 2 = 7": "Correct" })) {
    await question.getByRole("textbox").fill(answer);
    await expect(question.locator(".verdict")).toHaveCount(0);
    await page.keyboard.press("Enter");
    await expect(question.locator(".verdict")).toContainText(verdict);
  }
  await button(question, "Show the solution").click();
  await expect(page.getByRole("dialog")).toContainText("The right answer is 7");
  await page.reload();
  await expect(question.getByRole("textbox")).toHaveValue("5 xor 2 = 7");
  await page.getByRole("link", { name: "All topics" }).click();
  await expect(page.getByRole("link", { name: /Bamboo and Nim/ })).toContainText("1 of");
});

test("every puzzle of the course opens", async ({ page }) => {
  for (const name of readdirSync("../puzzles").filter((name) => name.endsWith(".hb"))) {
    await page.goto(`${PAGE_URL}#practise/${name.replace(".hb", "")}`);
    await expect(page.locator(".puzzle h2")).toHaveText(/^1\./);
    for (const [index, number] of (await page.locator(".puzzle-numbers button").all()).entries()) {
      await number.dispatchEvent("click");
      await expect(page.locator(".puzzle h2")).toHaveText(new RegExp(`^${index + 1}\\.`));
    }
    await expect(page.locator(".message.error")).toHaveCount(0);
  }
});

test("every topic gives endless puzzles in every size", async ({ page }) => {
  await page.goto(`${PAGE_URL}#practise/endless`);
  await expect(page.locator(".puzzle")).toBeVisible();
  for (const topic of await page.getByLabel("Topic").locator("option").allTextContents()) {
    await page.getByLabel("Topic").selectOption(topic);
    for (const size of ["Medium", "Large", "Small"]) {
      await page.getByLabel(size).check();
      await expect(page.locator(".puzzle h2")).toHaveText(topic);
      await expect(page.locator(".question").first()).toBeVisible();
    }
  }
});
