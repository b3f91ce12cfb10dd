// Checks that the app at an address works: a tap shows a piece's moves, and a pasted game converts.
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../browser/site.mjs";

const address = process.argv[2];
const soon = expect.configure({ timeout: 30_000 });
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  await page.goto(address);
  await page.getByRole("button", { name: /^Knight N/ }).click();
  await page.locator("[data-square=a1]").click();
  await soon(page.locator("[data-square=b3]")).toHaveAccessibleName("b3, leap");
  await page.getByRole("link", { name: "Notation" }).click();
  await page.getByLabel("Your game or page").fill("1. e4 e5 2. Nf3");
  await soon(page.getByLabel("Converted text")).toHaveText("1. P-K4 P-K4 2. Kt-KB3");
  console.log(`The app at ${address} shows moves and converts a game.`);
} finally {
  await browser.close();
}
