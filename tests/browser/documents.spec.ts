import type { Page } from "@playwright/test";
import { button, clipboard, downloaded, expect, panel, paste, recentTexts, test } from "./fixtures.js";

const GAME = "1. d4 d5 2. c4";
const input = (page: Page) => page.getByLabel("Your game or page");
const output = (page: Page) => page.getByLabel("Converted text");
const games = (count: number) =>
  Array.from({ length: count }, (_, n) => `[Round "${n}"]\n\n1. e4 {${"long ".repeat(40)}} e5 *\n\n`).join(
    "",
  );
const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});

test.beforeEach(({ page }) => page.goto("#/notation"));

test("touching an example makes a copy, and the pasted game is still there after a reload", async ({
  page,
}) => {
  await paste(input(page), GAME);
  await button(page, "A misprint").click();
  await page.getByRole("alert").getByRole("button").first().click();
  await button(page, "Spanish").click();
  await input(page).press("Space");
  await page.reload();
  await expect(page.getByText("Recent texts (3)")).toBeVisible();
  expect(await recentTexts(page)).toContain(GAME);
});

test("the cable box keeps its text from an example too", async ({ page }) => {
  await page.goto("#/cables?box=own");
  await paste(page.getByLabel("Your cables"), "(-) )-(");
  await button(page, "No strand").click();
  await page.getByLabel("Your cables").press("Space");
  await page.reload();
  await expect(page.getByText("Recent texts (2)")).toBeVisible();
  expect(await recentTexts(page)).toContain("(-) )-(");
});

test("one history undoes and redoes typing, a paste and Clear, by button and by key", async ({ page }) => {
  await button(page, "Clear").click();
  await paste(input(page), GAME);
  await page.keyboard.type(" {a note}");
  await button(page, "Undo").click();
  await expect(input(page)).toHaveValue(GAME);
  await input(page).press("ControlOrMeta+z");
  await expect(input(page)).toHaveValue("");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(input(page)).toHaveValue(/Anderssen/);
  await panel(page, "Race").click();
  await panel(page, "Notation").click();
  await button(page, "Redo").click();
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await page.keyboard.press("Control+y");
  await expect(input(page)).toHaveValue(`${GAME} {a note}`);
});

test("Undo takes back odds, and a paste over nearly all is a new text", async ({ page }) => {
  const game = "1. e4 e5 2. Nc3 Nc6 3. Nf3 Nf6 4. Bb5 Bb4\n";
  await paste(input(page), game);
  await page.getByText("Start from another position").click();
  await button(page, "Rook odds").click();
  await expect(output(page)).toContainText("FEN");
  await button(page, "Undo").click();
  await expect(output(page)).toContainText(/^1. P-K4/);
  await button(page, "Redo").click();
  await expect(output(page)).toContainText("FEN");
  await input(page).evaluate((box: HTMLTextAreaElement) => box.setSelectionRange(0, box.textLength - 1));
  await paste(input(page), GAME);
  await expect(output(page)).toHaveText("1. P-Q4 P-Q4 2. P-QB4");
  expect(await recentTexts(page)).toContain(game);
});

test("a deleted text comes back with Undo", async ({ page }) => {
  await paste(input(page), GAME);
  await page.getByText("Recent texts (1)").click();
  await button(page, "Delete this text").click();
  await expect(page.getByText("Recent texts")).toHaveCount(0);
  await button(page, "Undo").click();
  await page.reload();
  await expect(input(page)).toHaveValue(GAME);
});

test("two tabs that paste, or type into one text, lose nothing", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto(page.url());
  await paste(input(other), "1. c4");
  await paste(input(page), GAME);
  await expect(output(page)).toContainText("P-QB4");
  await other.goto(page.url());
  await other.reload();
  await expect(input(other)).toHaveValue(GAME);
  await input(page).press("End");
  await page.keyboard.type(" e6");
  await input(other).press("End");
  await other.keyboard.type(" c6");
  await page.reload();
  await expect(page.getByText("Recent texts (3)")).toBeVisible();
  expect((await recentTexts(page)).sort()).toEqual(["1. c4", `${GAME} c6`, `${GAME} e6`]);
});

test("a file of 6 MB outlives a change of panel and a reload", async ({ page }) => {
  await page.getByLabel("Open file").setInputFiles(file("big.pgn", games(26_000)));
  await expect(input(page)).toHaveValue(/^\[Round "0"\]/);
  await panel(page, "Race").click();
  await page.reload();
  await panel(page, "Notation").click();
  await expect(page.getByText("26,000 games: 26,000 clean")).toBeVisible({ timeout: 60_000 });
});

test("a start position belongs to its text, and to no other", async ({ page }) => {
  await paste(input(page), "1. e4 e5 2. Nc3");
  await page.getByText("Start from another position").click();
  await button(page, "Rook odds").click();
  await expect(output(page)).toContainText("1NBQKBNR");
  await button(page, "1. e4 P-K4").click();
  await button(page, "Fool’s mate").click();
  await button(page, "Your text").click();
  await expect(output(page)).toContainText("1NBQKBNR");
  await page.goto("./");
  await page.goto("#/notation");
  await expect(output(page)).toContainText("1NBQKBNR");
  await expect(page.locator(".ply[aria-current]")).toHaveText(/e4/);
  await button(page, "Clear").click();
  await paste(input(page), GAME);
  await expect(output(page)).toHaveText("1. P-Q4 P-Q4 2. P-QB4");
  await expect(page.locator(".ply[aria-current]")).toHaveText(/c4/);
});

for (const [how, enter] of [
  ["pasted", (page: Page, text: string) => paste(input(page), text)],
  ["put in by a phone’s keyboard", (page: Page, text: string) => page.keyboard.insertText(text)],
] as const) {
  test(`a book game that is ${how} under the example takes its place`, async ({ page }) => {
    await expect(input(page)).toHaveValue(/Anderssen/);
    await input(page).press("ControlOrMeta+End");
    await page.keyboard.press("Enter");
    await enter(page, "1. P-Q4 P-Q4\n2. P-QB4 P-K3");
    await expect(output(page)).toContainText("1. d4 d5");
    expect((await downloaded(page, "Download")).toString()).not.toContain("Anderssen");
  });
}

test("in a long text, select all means all of it", async ({ page }) => {
  const text = games(400);
  await page.getByLabel("Open file").setInputFiles(file("400.pgn", text));
  await expect(page.getByText("400 games")).toBeVisible();
  for (const key of ["a", "c"]) await input(page).press(`ControlOrMeta+${key}`);
  expect(await clipboard(page)).toBe(text);
  await input(page).press("ControlOrMeta+x");
  await expect(input(page)).toHaveValue("");
  await input(page).press("ControlOrMeta+v");
  await expect(page.getByText("400 games")).toBeVisible();
  await expect(page.getByText("Recent texts (1)")).toBeVisible();
  await input(page).press("Control+End");
  await page.keyboard.type("1. d4 *");
  for (const key of ["a", "c"]) await input(page).press(`ControlOrMeta+${key}`);
  expect(await clipboard(page)).toBe(`${text}1. d4 *`);
  for (const key of ["ControlOrMeta+a", "Delete"]) await input(page).press(key);
  await expect(input(page)).toHaveValue("");
  await expect(page.locator(".games")).toHaveCount(0);
});

test("every dropped file is opened, or is named with its cause", async ({ page }) => {
  await expect(input(page)).toBeEditable();
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    for (const [name, text] of Object.entries({ "a.pgn": "1. a3", "b.pgn": "1. b3", "c.bin": "\0" })) {
      dropped.items.add(new File([text], name));
    }
    return dropped;
  });
  await input(page).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("2 files were opened. This is “a.pgn”")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("“c.bin” is not UTF-8 text");
  expect((await recentTexts(page)).sort()).toEqual(["1. a3", "1. b3"]);
});

test("a file’s notice goes with its text", async ({ page }) => {
  await page.getByLabel("Open file").setInputFiles(file("old.pgn", Buffer.from("1. e4 {é}", "latin1")));
  await expect(button(page, "Read it as Latin-1")).toBeVisible();
  await input(page).fill(GAME);
  await expect(output(page)).toContainText("P-Q4");
  await expect(button(page, "Read it as Latin-1")).toHaveCount(0);
});

test("text of the first format moves into the list once, and a link’s options hold for it", async ({
  page,
}) => {
  await page.evaluate(() => localStorage.setItem("petak.v1.notation", "1. c4"));
  await page.goto("#/notation?layout=bare");
  await page.reload();
  await expect(output(page)).toHaveText("P-QB4");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  // As if the page had been closed between writing the document and removing the old text.
  await page.evaluate(() => localStorage.setItem("petak.v1.notation", "1. c4"));
  await button(page, "Fool’s mate").click();
  await page.reload();
  await button(page, "Your text").click();
  await expect(output(page)).toHaveText("P-QB4");
  await expect(page.getByText("Recent texts (1)")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("blocked storage is said, and loses nothing on screen or in the first format", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem("petak.v1.notation", "1. c4"));
  await page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", { get: () => document.querySelector("::") }),
  );
  await page.reload();
  await expect(output(page)).toHaveText("1. P-QB4");
  await input(page).fill("1. d4");
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await panel(page, "Race").click();
  await panel(page, "Notation").click();
  await expect(output(page)).toHaveText("1. P-Q4");
  expect(await page.evaluate(() => localStorage.getItem("petak.v1.notation"))).toBe("1. c4");
});

/** From now on, every write of a text that holds `d4` is aborted. */
const refuseTextsWithD4 = (page: Page) =>
  page.evaluate(() => {
    const [put, commit] = [IDBObjectStore.prototype.put, IDBTransaction.prototype.commit];
    const doomed = new WeakSet();
    IDBObjectStore.prototype.put = function (this: IDBObjectStore, value, key) {
      if (typeof value === "string" && value.includes("d4")) doomed.add(this.transaction);
      return put.call(this, value, key);
    };
    IDBTransaction.prototype.commit = function (this: IDBTransaction) {
      if (doomed.has(this)) this.abort();
      else commit.call(this);
    };
  });

test("a refusal that is heard of after the next key leaves no warning", async ({ page }) => {
  await paste(input(page), "1. c4");
  await expect(output(page)).toHaveText("1. P-QB4");
  await refuseTextsWithD4(page);
  await input(page).evaluate(() => {
    document.execCommand("insertText", false, " d4");
    document.execCommand("delete");
    document.execCommand("insertText", false, "5");
  });
  await expect(output(page)).toHaveText("1. P-QB4 P-Q4");
  await expect(page.getByText("a reload would lose this text")).toHaveCount(0);
  await page.reload();
  await expect(input(page)).toHaveValue("1. c4 d5");
  await expect(page.getByText("Recent texts (1)")).toBeVisible();
});

test("a text that storage refuses keeps its warning until it is written", async ({ page }) => {
  await refuseTextsWithD4(page);
  await paste(input(page), GAME);
  await expect(output(page)).toContainText("P-Q4");
  await expect(page.getByText("a reload would lose this text")).toBeVisible();
  await page.keyboard.press("Home");
  for (let key = 0; key < 4; key++) await page.keyboard.press("Delete");
  await page.keyboard.type("1. e");
  await expect(page.getByText("a reload would lose this text")).toHaveCount(0);
  await page.reload();
  await expect(input(page)).toHaveValue("1. e4 d5 2. c4");
});

test("a link to a text of another browser says so", async ({ page }) => {
  await page.goto("#/notation?doc=abc123");
  await expect(page.getByText("That text is not in this browser")).toBeVisible();
  await expect(input(page)).toHaveValue("");
});
