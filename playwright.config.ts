import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/site.mjs";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "line",
  use: { launchOptions, serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] },
});
