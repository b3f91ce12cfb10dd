import type { Page } from "@playwright/test";
import { button, downloaded, expect, paste, square, test } from "./fixtures.js";

const input = (page: Page) => page.getByLabel("Your game or page");
const proofing = (page: Page) => page.getByRole("region", { name: "Proofreading" });
const candidates = (page: Page) => page.getByRole("group", { name: "Pin a move" }).getByRole("button");

// No later move tells where White's bishop went at move 3, or which pawn Black moved at move 5.
const SCAN = `Game 1, played on tlie 2nd of May.
1 PtoK4 Ptok 4
2 KttoK Bs KttoQBs
3 Bto## Kt toB3
4 Castles BtoK2
5 Rto K sy PtoR#
6 Pto Q B3 Castles
Resigns.
`;

async function readAsScan(page: Page, text: string) {
  await page.goto("#/notation");
  await paste(input(page), text);
  await button(page, "Read as scanned text").click();
}

test("a damaged game is mended by its doubts, and the pins outlast a reload", async ({ page }) => {
  await readAsScan(page, SCAN);
  await expect(proofing(page)).toContainText("2 doubts");
  await expect(proofing(page).locator("mark")).toHaveText("Bto##");
  expect((await downloaded(page, "Download")).toString()).toContain("{Doubtful.");
  await candidates(page).filter({ hasText: "Bc4" }).dblclick();
  await expect(proofing(page)).toContainText("1 doubt");
  await expect(proofing(page).locator("mark")).toContainText("PtoR");
  await expect(candidates(page).first()).toBeEnabled();
  await square(page, "h7").click();
  await square(page, "h6").click();
  await expect(proofing(page)).toContainText("No doubts");
  await page.reload();
  await expect(proofing(page)).toContainText("No doubts");
  await expect(input(page)).toHaveValue(/Kt toB3 \[\[3\. Bc4\]\]\n/);
  const pgn = (await downloaded(page, "Download")).toString().replaceAll("\n", " ");
  expect(pgn).toContain("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O Be7 5. Re1 h6 6. c3 O-O 0-1");
  expect(pgn).toContain("mended from scanned text");
});

test("keys step from doubt to doubt and pin, and a pin can be removed", async ({ page }) => {
  await readAsScan(page, SCAN);
  await expect(candidates(page).first()).toBeEnabled();
  await page.keyboard.press("n");
  await expect(proofing(page).locator("mark")).toContainText("PtoR");
  await page.keyboard.press("a");
  await expect(proofing(page)).toContainText("1 doubt");
  await expect(proofing(page).locator("mark")).toHaveText("Bto##");
  await page.locator(".ply.pinned").click();
  await button(page, "Remove this pin").click();
  await expect(input(page)).toHaveValue(SCAN);
  await expect(proofing(page)).toContainText("2 doubts");
});

test("a book’s games appear as they are found, and the work can be stopped", async ({ page }) => {
  const games = Array.from({ length: 1500 }, (_, index) => SCAN.replace("Game 1", `Game ${index + 1}`));
  await readAsScan(page, games.join("\n"));
  const first = page.getByRole("group", { name: "Games" }).getByRole("button").first();
  await expect(first).toContainText("doubt", { timeout: 60_000 });
  await button(page, "Stop").click();
  await expect(button(page, "Start again")).toBeVisible();
  await expect(page.getByText("Only the first part of the text is read so far.")).toBeVisible();
  await expect(page.getByText("1,500 games")).toBeHidden();
});
