// Once there have been many, quick changes reach the address bar after a pause.
// A busy page may run that write at any moment.
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.js";

declare const runLateTimers: () => void;

/** Holds back every timer of a quarter second or more, until `runLateTimers` is called. */
function holdTimers() {
  const held = new Map<number, () => void>();
  const [set, clear] = [window.setTimeout, window.clearTimeout];
  Object.assign(window, {
    setTimeout(run: () => void, delay = 0) {
      if (delay < 250) return set(run, delay);
      const id = set(() => {});
      held.set(id, run);
      return id;
    },
    clearTimeout(id: number) {
      held.delete(id);
      clear(id);
    },
    runLateTimers() {
      for (const [id, run] of held) if (held.delete(id)) run();
    },
  });
}

async function moveTheSlider(page: Page) {
  await page.addInitScript(holdTimers);
  await page.goto("#/geometry");
  for (let move = 0; move < 44; move++) await page.getByRole("slider").fill(`${4 + (move % 2)}`);
  await page.getByRole("slider").fill("3");
  expect(page.url()).not.toContain("side=3");
  await expect(page.getByText("5 orbits")).toBeVisible();
}

test("a late write does not undo a click on a link, and Back finds the quick change", async ({ page }) => {
  await moveTheSlider(page);
  await page.getByRole("link", { name: "17 moves" }).evaluate((link: HTMLElement) => {
    link.click();
    runLateTimers();
  });
  await expect(page.getByRole("heading", { name: "Endgame solver" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("slider")).toHaveValue("3");
});

test("a late write does not undo an address that was typed", async ({ page }) => {
  await moveTheSlider(page);
  await page.evaluate(() => {
    location.hash = "#/race";
    runLateTimers();
  });
  await expect(page.getByRole("heading", { name: "The pawn race" })).toBeVisible();
});
