import { button, downloaded, expect, square, test } from "./fixtures.js";

test("the table fills in, sorts, takes a piece and leads to an endgame", async ({ page }) => {
  await page.goto("#/endgames");
  await expect(page.getByText("in 18 endgames")).toBeVisible();
  await page.getByLabel("Add pieces").fill("WD, (1,2)A");
  await expect(page.getByText("in 20 endgames")).toBeVisible();
  await button(page, "Longest mate").click();
  await button(page, /^Longest mate/).click();
  await expect(page.locator("tbody tr").first()).toContainText("35 moves");
  await page.getByRole("link", { name: "Rook", exact: true }).click();
  await expect(
    page.getByText("King and rook win in general against a bare king. The longest win is mate in 16."),
  ).toBeVisible();
});

test("a mate is played to its end against perfect defence", async ({ page }) => {
  await page.goto("#/endgames?white=R&black=&board=8x8&position=c6,b8,h1&play=white");
  const state = page.locator(".play").getByRole("status");
  await expect(state).toContainText("White mates in 2");
  await square(page, "h1").click();
  await square(page, "h2").click();
  await expect(state).toContainText(/slower than the best. Black played King/);
  await page.goBack();
  await square(page, "h1").dragTo(square(page, "a1"));
  await expect(state).toContainText("No move was better. Black played King b8–c8");
  await button(page, "Rook a1–a8 White mates in 1").click();
  await expect(state).toContainText("Checkmate. White has won.");
});

test("an illegal position says why, and a bar leads to a position with a heatmap", async ({ page }) => {
  await page.goto("#/endgames?white=B,N&position=a1,h8,c1,b1");
  await square(page, "a1").dragTo(square(page, "g7"));
  await expect(page.getByRole("alert")).toHaveText("The kings cannot stand next to each other.");
  await button(page, /^Mate in 20:/).click();
  await page.getByLabel("Heatmap for").selectOption("White Knight");
  await expect(page.getByRole("button", { name: "White Knight, White mates in 20" })).toBeVisible();
});

test("a five-man solve can be stopped, its worker ends, and a tap still answers", async ({ page }) => {
  await page.goto("#/endgames?white=B,B&black=N");
  await expect(page.getByText(/Memory: about \d+ MB/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("solver"))).toHaveLength(0);
  await page.getByRole("link", { name: "Atlas" }).click();
  await button(page, /^Knight N/).click();
  await expect(square(page, "f5")).toHaveAccessibleName("f5, leap");
  await expect(page.getByText("King and knight cannot force mate")).toBeVisible();
});

test("what cannot fit is refused with what would", async ({ page }) => {
  await page.goto("#/endgames?white=Q,R&black=Q&board=12x12");
  await expect(page.getByRole("alert")).toContainText("would fit on 8x8");
});

test("the census gives every piece its row", async ({ page }) => {
  test.slow();
  await page.goto("#/endgames?view=census");
  await expect(page.getByText("of the 19,682 pieces force mate")).toBeVisible({ timeout: 300_000 });
  const csv = (await downloaded(page, "Download CSV")).toString();
  expect(csv.trimEnd().split("\n")).toHaveLength(19_683);
  expect(csv).toContain("\nWW,175168,175168,16,14.00\n");
  await button(page, "W: optional").click();
  await expect(page.getByRole("heading", { name: "13,122 pieces" })).toBeVisible();
  await page.locator(".scatter").click();
  await expect(page.getByRole("link", { name: "Its endgame" })).toBeVisible();
});

test("a piece can be retyped from nothing", async ({ page }) => {
  await page.goto("#/endgames?white=R");
  await page.getByLabel("White’s piece 1", { exact: true }).press("End");
  await page.keyboard.press("Backspace");
  await expect(page.getByRole("alert")).toContainText("Type a piece");
  await page.keyboard.type("(1,0)D", { delay: 100 });
  await expect(page.getByText("The longest win is mate in 29.")).toBeVisible();
});
