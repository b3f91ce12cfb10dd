import type { Page } from "@playwright/test";
import { button, downloaded, expect, square, test } from "./fixtures.js";

const input = (page: Page) => page.getByLabel("Your game or page");
const output = (page: Page) => page.getByLabel("Converted text");

test.beforeEach(({ page }) => page.goto("#/notation"));

test("a pasted game converts, plays through and survives a reload", async ({ page }) => {
  await input(page).fill("1. e4 {<b>best</b>} e5 2. Nf3 Nc6 3. Bb5");
  await expect(output(page)).toHaveText("1. P-K4 {<b>best</b>} 1... P-K4 2. Kt-KB3 Kt-QB3 3. B-Kt5");
  await page.getByLabel("Knight", { exact: false }).and(page.locator("select")).selectOption("N");
  await page.getByLabel("Layout").selectOption("Moves only");
  await button(page, "1. e4 P-K4").click();
  await page.keyboard.press("ArrowRight");
  await expect(square(page, "e5")).toHaveAccessibleName("e5, black pawn");
  await expect(square(page, "f3")).toHaveAccessibleName("f3");
  await page.getByLabel("Square names").selectOption("Black’s");
  await page.reload();
  await expect(output(page)).toHaveText("P-K4 P-K4 N-KB3 N-QB3 B-N5");
  await expect(square(page, "e5")).toHaveAccessibleName("e5, K4, black pawn");
});

test("a bad move is marked, and the other games still convert", async ({ page }) => {
  await input(page).fill("1. e4 e5 2. Ke3 *\n\n1. d4 d5 *");
  await expect(page.getByRole("alert")).toContainText("2. “Ke3” is illegal");
  await expect(page.locator(".backdrop mark")).toHaveText("Ke3");
  await expect(page.getByText("2 games: 1 clean, 0 assumed, 1 stuck")).toBeVisible();
  await expect(output(page)).toContainText("1. P-Q4 P-Q4");
});

test("a book page is repaired with a tap, undone, and downloaded as PGN", async ({ page }) => {
  const printed =
    "White: Ann. Black: Bob.\n\n1. P - K 4   P - K 4\n2. Kt - K B 4   Kt - Q B 3\n3. Kt x P   Resigns.";
  await input(page).fill(printed);
  await expect(page.getByLabel("Read as")).toContainText("English descriptive (recognised)");
  const repair = page.getByRole("alert").getByRole("button").first();
  await repair.click();
  await expect(input(page)).toHaveValue(printed.replace("K B 4", "K B 3"));
  await button(page, "Undo").click();
  await expect(input(page)).toHaveValue(printed);
  await repair.click();
  await expect(output(page)).toContainText("Nxe5");
  const pgn = (await downloaded(page, "Download")).toString();
  expect(pgn).toContain('[White "Ann"]');
  expect(pgn).toContain("1. e4 e5 2. Nf3 Nc6 3. Nxe5 {Resigns.} 1-0");
});

test("an ambiguity shows an arrow for each choice", async ({ page }) => {
  await input(page).fill("1. P-K4 P-K4 2. Kt-B3");
  await expect(page.getByRole("alert")).toContainText("Nc3 or Nf3");
  await expect(page.locator(".arrow")).toHaveCount(2);
});

test("a game at odds starts from a position set up on the board", async ({ page }) => {
  await input(page).fill("1. ... P-K4 2. R-Kt1");
  await page.getByText("Start from another position").click();
  await square(page.getByRole("grid", { name: "Starting position" }), "b1").click();
  await expect(page.getByLabel("FEN", { exact: true })).toHaveValue(/R1BQKBNR w/);
  await button(page, "Black to move").click();
  await expect(output(page)).toContainText("1... e5 2. Rb1");
});

test("files are decoded, or the cause is named", async ({ page }) => {
  const game = '[White "Réti"]\r\n\r\n1. Nf3 *';
  const open = (buffer: Buffer) =>
    page.getByLabel("Open file").setInputFiles({ name: "a.pgn", mimeType: "text/plain", buffer });
  await open(Buffer.from(`\ufeff${game}`, "utf16le"));
  await expect(output(page)).toContainText("Réti");
  await open(Buffer.from(game.replace("Nf3", "c4"), "latin1"));
  await button(page, "Read it as Latin-1").click();
  await expect(output(page)).toContainText(/Réti.*P-QB4/s);
});
