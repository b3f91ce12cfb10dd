// Pieces with legs: their paths, their captures on the way, and their diagrams.
import { button, clipboard, downloaded, expect, square, test } from "./fixtures.js";

const LION = "#/atlas?piece=KNADcaKmcabK&enemies=e5,f6";

test("pointing, the keyboard and the Path tool each draw the path to a square", async ({ page }) => {
  const blockers = page.locator(".overlay .can-block");
  await page.goto("#/atlas?piece=[F?R]");
  await expect(page.locator(".identity h2")).toHaveText("Griffon");
  await square(page, "e7").hover();
  await expect(blockers).toHaveCount(2);
  await expect(page.getByText("It goes to e7 by e5 and e6, where a man would block it.")).toHaveCount(1);
  await page.mouse.move(0, 0);
  await expect(blockers).toHaveCount(0);
  await square(page, "e7").focus();
  await page.keyboard.press("ArrowUp");
  await expect(blockers).toHaveCount(3);
  await button(page, "Path").click();
  await square(page, "f5").click();
  await page.mouse.move(0, 0);
  await page.reload();
  await expect(page.getByText("It goes to f5 by e5,")).toBeVisible();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, Griffon");
});

test("a lion's signs are named, and a tap with several meanings asks which", async ({ page }) => {
  await page.goto(LION);
  await expect(square(page, "e5")).toHaveAccessibleName(/capture by leap, taken on the way, rifle capture/);
  await expect(square(page, "d4")).toHaveAccessibleName(/pass, can take without moving e5/);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText(
    /taken on the way.*rifle capture.*pass/,
  );
  await expect(page.locator(".details")).toContainText("only pieces that capture where they land");
  await square(page, "f6").dblclick();
  await button(page, "Go to f6, taking e5 and f6").click();
  await expect(square(page, "f6")).toHaveAccessibleName(/^f6, Lion/);
  await expect(square(page, "e5")).toHaveAccessibleName("e5, leap");
  await page.goBack();
  await square(page, "e5").click();
  await button(page, "Take e5 and stay").click();
  await expect(page).toHaveURL(/from=d4&friends=&enemies=f6$/);
});

test("a locust takes the man who is tapped, and lands behind him", async ({ page }) => {
  await page.goto("#/atlas?piece=[cQ-mK]&enemies=d6");
  await expect(square(page, "d7")).toHaveAccessibleName("d7, lands after a capture, can take on the way d6");
  await square(page, "d6").dblclick();
  await expect(square(page, "d7")).toHaveAccessibleName("d7, Locust");
  await expect(square(page, "d6")).toHaveAccessibleName("d6");
});

test("a line of a variants.ini shows its piece, with its legs and what Fairy-Stockfish makes of it", async ({
  page,
}) => {
  await page.goto("");
  await page.getByLabel("Betza string").fill("customPiece1 = a:WyafsW");
  await expect(page.locator(".identity h2")).toHaveText("Aanca");
  await expect(page.locator(".terms li").last()).toHaveText(
    /45° either way, it rides any distance diagonally/,
  );
  await expect(page.locator(".elsewhere")).toContainText("Fairy-Stockfish drops the letters a and y");
  await page.getByRole("link", { name: "Open its endgame" }).click();
  await expect(page.locator(".verdict")).toContainText("King and aanca");
});

test("a named piece is kept, shows in a second tab, keeps its name elsewhere, and can be removed", async ({
  page,
  context,
}) => {
  await page.goto("#/atlas?piece=RafsW&family=bent");
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(button(second, /^Griffon FyafsF/)).toBeVisible();
  await page.getByLabel("Keep it as").fill("rook");
  await expect(button(page, "Keep")).toBeDisabled();
  await button(page, "Use My rook").click();
  await button(page, "Keep").dblclick();
  await expect(button(second, /^My rook RafsW/)).toBeVisible();
  await page.reload();
  await expect(button(page, /^My rook RafsW/)).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("link", { name: "Open its endgame" }).click();
  await expect(page.locator(".verdict")).toContainText("King and My rook win");
  await page.goBack();
  await button(page, "Remove").click();
  await expect(button(second, /^My rook/)).toHaveCount(0);
  await expect(page.getByLabel("Keep it as")).toHaveValue("My rook");
});

test("a diagram is saved as SVG and PNG and copied as text, for moves and for a heatmap", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${LION}&name=%3Cb%3E%26`);
  await page.getByText("Save or copy this diagram").click();
  const svg = (await downloaded(page, "Save SVG")).toString();
  expect(svg).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(svg).toContain(">&lt;b&gt;&amp;</text>");
  expect(svg).toContain(">rifle capture</text>");
  expect(svg).toContain('fill="rgb(243, 234, 212)"');
  expect(svg).not.toContain("class=");
  expect((await downloaded(page, "Save PNG")).subarray(1, 4).toString()).toBe("PNG");
  await button(page, "Copy as text").click();
  await expect.poll(() => clipboard(page)).toContain("f6(xe5,xf6)");
  await page.goto("#/atlas?piece=N&board=3x3&view=count");
  await expect(page.locator(".diagram")).toContainText("moves from each square");
  await button(page, /^(Copy as text|Copied)$/).click();
  await expect.poll(() => clipboard(page)).toContain(" 3  2  2  2\n 2  2 @0  2\n 1  2  2  2\n    a  b  c\n");
});

test("a piece with too many paths is refused, and the solver refuses a locust", async ({ page }) => {
  await page.goto("#/atlas?piece=(a)K");
  await expect(page.getByRole("alert")).toContainText("too many paths");
  await page.goto("#/endgames?white=[cQ-mK]");
  await expect(page.getByRole("alert")).toContainText("only pieces that capture where they land");
});

test("on a phone a long explanation opens, with its warning", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#/atlas?piece=FyafsF");
  await expect(page.locator(".elsewhere")).not.toBeInViewport();
  await button(page, "More").click();
  await expect(page.locator(".elsewhere")).toBeInViewport();
});
