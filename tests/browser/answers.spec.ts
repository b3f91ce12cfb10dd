// What is shown, copied or saved answers what is asked now.
import { button, clipboard, downloaded, expect, holdRequests, square, test } from "./fixtures.js";

/** A view, the field to type in, what to type, and a part of the answer before. */
const VIEWS: [string, string, string, string][] = [
  ["atlas?piece=R&board=16x16", "Betza string", "fRbBsW", "King and rook"],
  ["geometry?design=BN", "Your piece", "WD", "Archbishop: 14.00"],
  ["endgames?white=R", "White’s piece 1", "Q", "mate in 16"],
  ["race?king=e3&pawn=c2", "King x", "8", "The king catches"],
  ["notation?example=fools-mate", "Your game or page", "1. d4", "Q-R5"],
  ["alkanes?name=butane", "Name, SMILES or condensed formula", "octane", "58.12"],
  ["cables?box=own&view=solve&example=three", "Your cables", "[-] [-]", "all 3 cables"],
];

for (const [route, field, typed, old] of VIEWS) {
  test(`${route} drops its old answer while a new one is slow, and after Stop`, async ({ page }) => {
    await page.goto(`#/${route}`);
    await expect(page.locator("main")).toContainText(old);
    await holdRequests(page);
    await page.getByLabel(field, { exact: true }).fill(typed);
    await expect(page.locator("main")).not.toContainText(old);
    await expect(page.getByLabel(field, { exact: true })).toBeFocused();
    await button(page.locator("main"), "Stop").first().click();
    await expect(page.getByText("Stopped.")).toBeVisible();
    await expect(page.locator("main")).not.toContainText(old);
    await expect(button(page, /^(Copy(?! link)|Download)/)).toHaveCount(0);
    expect(await page.evaluate(() => document.activeElement?.tagName)).not.toBe("BODY");
  });
}

test("a double tap on a move plays White’s move only", async ({ page }) => {
  await page.goto("#/endgames?white=R&position=c6,b8,h1&play=white");
  await page
    .getByRole("group", { name: "Moves, best first" })
    .getByRole("button")
    .last()
    .dblclick({ delay: 60 });
  await expect(page.locator(".play").getByRole("status")).toContainText(/White to move.*Black played King/);
  await button(page, "Take back").click();
  await expect(square(page, "h1")).toHaveAccessibleName("h1, White Rook");
  await expect(button(page, "Take back")).toBeDisabled();
});

test("a molecule is saved numbered for the name of its file", async ({ page }) => {
  await page.goto("#/alkanes?name=4-methylpentane");
  const saving = page.waitForEvent("download");
  const svg = (await downloaded(page, "Download SVG")).toString();
  expect((await saving).suggestedFilename()).toBe("2-methylpentane.svg");
  const firstCarbon = page.getByRole("group", { name: "The correct numbering" }).locator("text").first();
  expect(svg).toMatch(new RegExp(`<text x="${await firstCarbon.getAttribute("x")}" y="\\d+">1<`));
});

test("a piece’s field keeps to itself, and so does a repair in the table’s list", async ({ page }) => {
  await page.goto("#/endgames?white=B,N");
  await page.getByLabel("White’s piece 1", { exact: true }).fill("(");
  await page.reload();
  await expect(page.getByLabel("White’s piece 2", { exact: true })).toHaveValue("N");
  await page.goto("#/endgames?more=mNcQ,%20c");
  await button(page, "Use C").click();
  await expect(page.getByLabel("Add pieces")).toHaveValue("mNcQ, C");
  const many = Array.from({ length: 45 }, (_, n) => `W${n + 2}F`);
  await page.getByLabel("Add pieces").fill(many.join(","));
  await expect(
    page.getByText("Only 40 of the 45 added pieces are solved: those before “W42F”."),
  ).toBeVisible();
});

test("a captured man is gone from the distance map", async ({ page }) => {
  await page.goto("#/atlas?view=distance&piece=pR&from=e1&enemies=e6,e7");
  await expect(square(page, "e8")).toHaveAccessibleName("e8, 3 moves away");
});

test("hurdles go with their hopper, and the piece takes no friend’s square", async ({ page }) => {
  await page.goto("#/atlas?piece=gQ");
  await page
    .getByRole("button", { name: /, friend/ })
    .first()
    .click();
  await expect(page.getByText("A friend stands on")).toBeVisible();
  await square(page, "a1").click();
  await expect(page.getByRole("button", { name: /, friend/ })).toHaveCount(3);
  await button(page, /^Rook R/).click();
  await expect(square(page, "a8")).toHaveAccessibleName("a8, ride");
  await expect(page.getByRole("button", { name: /, friend/ })).toHaveCount(0);
});

test("a tap on the atlas’s board needs no worker", async ({ page }) => {
  await page.goto("#/atlas?piece=N&view=distance");
  await expect(page.getByText("King and knight cannot")).toBeVisible();
  await holdRequests(page);
  await square(page, "a1").click();
  await expect(square(page, "h8")).toHaveAccessibleName("h8, 6 moves away");
});

test("the race says whose move it is beside a new queen", async ({ page }) => {
  await page.goto("#/race?king=f3&pawn=c2&path=e2,d2");
  await expect(page.getByText("Black is to move, and she gets away.")).toBeVisible();
});

test("a drawer is shown as understood, and its copy says what to buy", async ({ page }) => {
  await page.goto("#/cables?box=own&view=solve");
  await page.getByLabel("Your cables").fill("2 x HDMI cable Male To Male, 2 m\nDP m - Foo f shiny");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("shiny");
  await button(page, "Remove it").click();
  await expect(page.locator(".readings dd")).toHaveText([
    "2x HDMI male - HDMI male",
    "DisplayPort male - Foo female",
  ]);
  await expect(page.getByText("no connector called “Foo”")).toBeVisible();
  await button(page, "Copy as text").click();
  await expect.poll(() => clipboard(page)).toMatch(/Extra cables.*\n.*HDMI female - HDMI female/s);
});
