import type { Page } from "@playwright/test";
import { button, downloaded, expect, paste, square, test } from "./fixtures.js";

const input = (page: Page) => page.getByLabel("Your game or page");
const output = (page: Page) => page.getByLabel("Converted text");
const games = (page: Page) => page.getByRole("group", { name: "Games" }).getByRole("button");

const BOOK = `GAME 1
White: Adams. Black: Baker.

1. P-K4 P-K4
2. Kt-KB3 Kt-QB3

Or 2... P-Q3 3. P-Q4, with a free game.

3. B-B4 B-B4

GAME 2
White: Cole. Black: Dunn.

1. P-Q4 P-Q4
2. P-QB4 P-K6
3. Kt-QB3 Kt-KB3

GAME 3

[Illustration]

1. R-R8 ch K-R2
2. R-R7 ch K-Kt3
`;

test.beforeEach(async ({ page }) => {
  await page.goto("#/notation");
  await paste(input(page), BOOK);
  await expect(page.getByText("3 games: 1 clean, 0 assumed, 2 stuck")).toBeVisible();
});

test("the list is filtered, and the export says what it holds", async ({ page }) => {
  await button(page, "Stuck").click();
  await expect(games(page)).toHaveCount(2);
  expect((await downloaded(page, "Download (2 stuck)")).toString()).toContain("Unread: P-K6");
  await page.getByLabel("Export").selectOption("Clean games only");
  await page.reload();
  await expect(games(page)).toHaveCount(2);
  await expect(page.getByText("2 games are not clean, and left out.")).toBeVisible();
  expect((await downloaded(page, "Download")).toString().match(/\[Event/g)).toHaveLength(1);
});

test("the right move is played on the board, kept, and undone", async ({ page }) => {
  await button(page, "Next stuck game").click();
  await expect(page.getByText("Play the right move here")).toBeVisible();
  await square(page, "e7").click();
  await expect(square(page, "e6")).toHaveAccessibleName("e6, can go here");
  await square(page, "e6").dblclick();
  await expect(input(page)).toHaveValue(BOOK.replace("P-K6", "P-K3"));
  await expect(page.getByText("3 games: 2 clean, 0 assumed, 1 stuck")).toBeVisible();
  await button(page, "Undo").click();
  await expect(input(page)).toHaveValue(BOOK);
});

test("a promotion that is played asks for its piece", async ({ page }) => {
  await input(page).fill('[FEN "8/P6k/8/8/8/8/8/K7 w - - 0 1"]\n\n1. b8=Q Kg6');
  await expect(page.getByText("Play the right move here")).toBeVisible();
  await square(page, "a7").click();
  await square(page, "a8").click();
  await button(page.getByRole("group", { name: "Promote to" }), "white rook").click();
  await expect(input(page)).toHaveValue(/1\. a8=R Kg6$/);
});

test("a picture is set up for its fragment alone, through a reload", async ({ page }) => {
  await games(page).last().click();
  await button(page, "Set up the position").click();
  const setup = page.getByRole("group", { name: "Set up this game" });
  await square(setup, "e8").click();
  await expect(setup.getByRole("alert")).toContainText("king");
  await expect(button(setup, "Start this game here")).toBeDisabled();
  await button(setup, "black king").click();
  await square(setup, "g8").click();
  await button(setup, "white rook").click();
  await square(setup, "a2").click();
  await expect(page).toHaveURL(/setup=6k1.*R7/);
  await page.reload();
  await button(setup, "Start this game here").click();
  await expect(page.getByText("3 games: 2 clean, 0 assumed, 1 stuck")).toBeVisible();
  await page.reload();
  await expect(output(page)).toContainText("1. Ra8+ Kh7 2. Ra7+ Kg6");
  await expect(output(page)).toContainText("1. e4 e5 2. Nf3 Nc6");
});

test("players and year are corrected", async ({ page }) => {
  await page.getByText("Players, event, place and year").click();
  await expect(page.getByLabel("White", { exact: true })).toHaveValue("Adams");
  await page.getByLabel("White", { exact: true }).fill('A. "Ace" Adams');
  await page.getByLabel("Year").fill("185");
  await expect(button(page, "Write into the text")).toBeDisabled();
  await page.getByLabel("Year").fill("1858");
  await button(page, "Write into the text").dblclick();
  await expect(output(page)).toContainText('[White "A. \\"Ace\\" Adams"]');
  await expect(input(page)).toHaveValue(`[White "A. \\"Ace\\" Adams"]\n[Date "1858.??.??"]\n\n${BOOK}`);
});

test("the text shows its roles, and a side line is stepped into", async ({ page }) => {
  await page.getByText("How this game’s text was read").click();
  const marked = page.getByLabel("This game’s text, marked");
  await expect(marked.getByTitle("Heading")).toContainText("White: Adams");
  await expect(marked.getByTitle("Move")).toHaveCount(8);
  await button(page, "2. Nf3 Kt-KB3").click();
  await button(page.getByRole("group", { name: "Lines from here" }), "2... d6").click();
  await button(page, "Forward").click();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, white pawn");
});

test("a mend in a text of 5 MB is there after a reload", async ({ page }) => {
  const long = BOOK + `\n${"Nothing more is known of these players. ".repeat(25)}\n`.repeat(5000);
  const file = { name: "book.txt", mimeType: "text/plain", buffer: Buffer.from(long) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText("Recent texts (2)")).toBeVisible();
  await button(page, "Next stuck game").click();
  await expect(page.getByText("Play the right move here")).toBeVisible();
  await square(page, "e7").click();
  await square(page, "e6").click();
  await expect(page.getByText("3 games: 2 clean, 0 assumed, 1 stuck")).toBeVisible();
  await page.reload();
  await expect(page.getByText("3 games: 2 clean, 0 assumed, 1 stuck")).toBeVisible();
});
