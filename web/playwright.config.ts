import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "./scripts/machine";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: { launchOptions: LAUNCH_OPTIONS, locale: "en-GB", actionTimeout: 30_000 },
});
