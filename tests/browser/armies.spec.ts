import type { Page } from "@playwright/test";
import { announced, button, clipboard, downloaded, expect, panel, square, test } from "./fixtures.js";

const army = (page: Page, side: string) => page.getByRole("group", { name: `${side}’s army` });
const plies = (page: Page) => page.locator(".moves .ply");

async function move(page: Page, from: string, to: string) {
  await square(page, from).click();
  await expect(square(page, to)).toHaveAccessibleName(/legal move/);
  await square(page, to).click();
}

async function play(page: Page, moves: string) {
  for (const name of moves.split(" ")) {
    const before = await plies(page).count();
    await move(page, name.slice(0, 2), name.slice(2));
    await expect(plies(page)).toHaveCount(before + 1);
  }
}

for (const width of [1280, 360]) {
  test.describe(`${width} px`, () => {
    test.use({ viewport: { width, height: 740 }, hasTouch: width === 360 });

    test("an army is bought, told its faults, kept, and played to mate", async ({ page }) => {
      await page.goto("#/armies?view=build&players=two&black=RNBQKBNR/PPPPPPPP");
      await button(army(page, "White"), "Clear").click();
      await button(page, "Maharajah, 13 points").click();
      for (const name of ["d1", "f1", "c2"]) await square(page, name).click();
      await expect(army(page, "White")).toContainText("Rank 1 must be full before the next is used");
      await expect(button(page, "Play them")).toBeDisabled();
      await square(page, "c2").click();
      await expect(page.locator(".purse")).toContainText("White 13 left");
      await expect(page.locator(".purse")).toBeInViewport();
      await button(page, "Maharajah, 13 points").dragTo(square(page, "g1"));
      await expect(page.locator(".purse")).toContainText("White 0 left");

      await army(page, "White").getByLabel("Name").fill("Three <b>princes</b>");
      await button(army(page, "White"), "Keep").click();
      await army(page, "Black").getByLabel("Name").fill("Three <b>princes</b>");
      await expect(button(army(page, "Black"), "Replace")).toBeVisible();
      await button(page, "Play them").click();
      await play(page, "d1d5 a7a6 f1f3 a6a5 d5f7");
      await expect(announced(page, "Checkmate. White wins.")).toBeVisible();
      await expect(square(page, "e8")).toHaveAccessibleName(/in check/);
      const pgn = String(await downloaded(page, "Save PGN"));
      expect(pgn).toContain('[White "Three <b>princes</b>"]');
      expect(pgn).toContain("3. Mdxf7# {Checkmate. White wins.} 1-0");

      await page.goto("#/armies?view=build");
      await army(page, "Black").getByLabel("Take another").selectOption("Yours: Three <b>princes</b>");
      await expect(square(page, "g8")).toHaveAccessibleName("g8, Black Maharajah");
    });

    test("a game against the engine survives a reload and another panel", async ({ page }) => {
      await page.goto("#/armies");
      await move(page, "e2", "e4");
      await expect(plies(page)).toHaveCount(2);
      const moves = await plies(page).allInnerTexts();
      await page.reload();
      await expect(plies(page)).toHaveText(moves, { useInnerText: true });
      await panel(page, "Race").click();
      await panel(page, "Armies").click();
      await expect(plies(page)).toHaveText(moves, { useInnerText: true });
      await button(page, "Hint").click();
      await expect(announced(page, /^Try /)).toBeVisible();
      await button(page, "Take back").click();
      await expect(plies(page)).toHaveCount(0);
      await page.goBack();
      await expect(plies(page)).toHaveCount(2);
    });

    test("a shared army opens in another browser, with its own pieces", async ({ page, browser }) => {
      await page.goto("#/armies?view=build&market=free");
      await page.getByLabel("Add a piece").fill("griffon");
      await page.getByRole("group", { name: "Pieces found" }).getByRole("button").first().click();
      await square(page, "d1").click();
      await page.getByLabel("Price of the Griffon").fill("8,5");
      await button(page, "Copy a link to these armies").click();
      const other = await browser.newPage({ viewport: { width, height: 740 } });
      await other.goto(await clipboard(page));
      await expect(square(other, "d1")).toHaveAccessibleName("d1, White Griffon");
      await expect(button(other, "Griffon, 8.5 points")).toBeVisible();
      await other.getByText("Export for Fairy-Stockfish").click();
      await expect(announced(other, "The piece G, FyafsF")).toBeVisible();
      expect(String(await downloaded(other, "Save variants.ini"))).toContain("g:FyafsF");
      await other.close();
    });
  });
}

test("the engine mates, at the lowest level too", async ({ page }) => {
  await page.goto("#/armies?white=RNBQKBNR/PPPPPPPP&black=RNBQKBNR/PPPPPPPP&moves=f2f3,e7e5&level=beginner");
  await move(page, "g2", "g4");
  await expect(announced(page, "Checkmate. Black wins.")).toBeVisible();
});

test("a promotion asks for its piece, and a king castles by a tap on his partner", async ({ page }) => {
  await page.goto("#/armies?market=free&free.white=R3K1N///P&free.black=7K&R=R&N=N&players=two");
  await play(page, "e1a1 h8g8 a4a6 g8h8 a6a7 h8g8");
  await expect(square(page, "d1")).toHaveAccessibleName("d1, White R");
  await move(page, "a7", "a8");
  await button(page.getByRole("group", { name: "Which move?" }), "R a8=R+").click();
  await expect(announced(page, "Check. Black to move.")).toBeVisible();
});

test("the engine plays itself until it is paused", async ({ page }) => {
  await page.goto("#/armies?market=free&players=watch");
  await expect(plies(page).nth(2)).toBeVisible();
  await button(page, "Pause").click();
  await expect(announced(page, "to move.")).toBeVisible();
  await plies(page).first().click();
  await expect(announced(page, "An earlier position, with Black to move.")).toBeVisible();
});

test("a tap is answered while the engine thinks", async ({ page }) => {
  await page.goto("#/armies?players=black&level=best");
  await expect(announced(page, "White is thinking")).toBeVisible();
  await square(page, "d1").click();
  await page.locator(".picked-man").getByRole("link", { name: "Maharajah" }).click();
  await expect(page).toHaveURL(/atlas\?piece=QN/);
});

test("a link's illegal move is named, and the game stands before it", async ({ page }) => {
  await page.goto("#/armies?moves=e2e4,e7e4,d2d4");
  await expect(announced(page, "“e7e4” is not legal at move 1.")).toBeVisible();
  await expect(plies(page)).toHaveCount(1);
  await button(page, "Drop the rest").click();
  await expect(plies(page)).toHaveCount(2);
});

test("a typed variant is played, and opening its text again leaves the other games alone", async ({
  page,
}) => {
  await page.goto("#/armies?view=build&market=file&doc=new&players=two&moves=e2e4");
  await page.getByLabel("Your variants.ini").fill("[zoo:chess]\ncustomPiece1 = n:C\n");
  await button(page, "Play it").click();
  await play(page, "b1c4");
  await button(page, "Build").click();
  await button(page, "Camels and cannons").click();
  await button(page, "Your text").click();
  await button(page, "Play").click();
  await expect(plies(page)).toHaveText(["1. Nc4"]);
  await button(page, "Maharajah").click();
  await expect(plies(page)).toHaveText(["1. e4"]);
});

test("an army that another tab keeps is on offer at once", async ({ page, context }) => {
  await page.goto("#/armies?view=build&market=free");
  const other = await context.newPage();
  await other.goto(page.url().replace("market=free", "white=MMMK&white.name=Three"));
  await button(army(other, "White"), "Keep").dblclick();
  await army(page, "White").getByLabel("Take another").selectOption("Yours: Three");
  await expect(square(page, "a1")).toHaveAccessibleName("a1, White Maharajah");
});
