// Checks the accessibility of every screen and dialog, in both sizes, themes and languages.

import { readdirSync, readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { audit, button, expect, openHandIn, PAGE_URL, QUIZ, test } from "./support";

const DEVICES = [
  { name: "a desktop, light, in English", viewport: { width: 1366, height: 768 }, colorScheme: "light", locale: "en" },
  { name: "a phone, dark, in French", viewport: { width: 320, height: 640 }, colorScheme: "dark", locale: "fr" },
] as const;

const catalogue = (language: string) => readFileSync(`src/i18n/${language}.ftl`, "utf8");

for (const { name, ...device } of DEVICES) {
  test.describe(name, () => {
    test.use(device);
    const words = (id: string) => new RegExp(`^${id} = (.*)`, "m").exec(catalogue(device.locale))![1]!;

    for (const [address, ...steps] of [
      ["play", "hint", "why"],
      ["draw", "link-copy", "licences"],
      ["practise"],
      ["practise/01-bamboo", "practise-check", "practise-solution"],
      ["practise/endless"],
      ["write", "write-draw", "write-print", "write-hand-out"],
      ["grade", "grade-sample", "review-zero", "view-students", "view-questions", "view-ledger"],
    ]) {
      test(`${address} is accessible`, async ({ page }) => {
        await page.goto(`${PAGE_URL}#${address}`);
        await expect(page.locator("html")).toHaveAttribute("lang", device.locale);
        await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
        await audit(page);
        for (const id of steps) {
          await button(page, words(id))
            .or(page.getByRole("radio", { name: words(id) }))
            .first()
            .click();
          await audit(page);
          await page.keyboard.press("Escape");
          await expect(page.getByRole("dialog")).toHaveCount(0);
        }
      });
    }

    test("a hand-in page is accessible", async ({ page }) => {
      await openHandIn(page, QUIZ);
      await page.getByLabel("Language").selectOption(device.locale);
      await page.getByRole("textbox").nth(1).fill("1 or 2");
      await audit(page);
    });
  });
}

test("the chosen language and theme are kept", async ({ page }) => {
  await page.goto(PAGE_URL);
  await button(page, "Switch between light and dark").click();
  await page.getByLabel("Language").selectOption("Français");
  await page.reload();
  await expect(page.getByText("Si chacun joue au mieux, Gauche gagne")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 24, 29)");
});

test("every catalogue has the messages that the page uses, with the same variables", () => {
  const outline = (language: string) =>
    new FluentResource(catalogue(language)).body.map(({ id, value }) => {
      return [
        id,
        ...new Set(
          JSON.stringify(value)
            .match(/"var","name":"\w+"/g)
            ?.sort(),
        ),
      ];
    });
  for (const file of readdirSync("src/i18n").filter((name) => name.endsWith(".ftl"))) {
    expect(outline(file.replace(".ftl", "")), file).toEqual(outline("en"));
  }
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name));
  const source = files.map((name) => readFileSync(`src/${name}`, "utf8")).join();
  const ids = outline("en").map(([id]) => id!);
  expect(source.match(/(?<=\bt\(")[\w-]+/g)!.filter((id) => !ids.includes(id))).toEqual([]);
  const prefixes = source.match(/(?<=\bt\(`)[\w-]+/g)!.concat("attempt-", "dates-");
  const isUsed = (id: string) => source.includes(`"${id}"`) || prefixes.some((prefix) => id.startsWith(prefix));
  expect(ids.filter((id) => !isUsed(id))).toEqual([]);
});
