import { button, expect, square, test } from "./fixtures.js";

test("a card puts its piece on the board, and a tap moves it", async ({ page }) => {
  await page.goto("");
  await expect(page.locator(".card")).toHaveCount(125);
  await page.getByLabel("Search pieces").fill("kuda");
  await button(page, /^Knight N/).click();
  await expect(square(page, "f5")).toHaveAccessibleName("f5, leap");
  await square(page, "a1").click();
  await expect(page.getByRole("button", { name: /, leap$/ })).toHaveCount(2);
  await page.goBack();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, Knight");
});

test("on a phone a card brings the board into view, and the field and details follow", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("");
  // The second time the piece is already on the board.
  for (const _ of [1, 2]) {
    await page.locator(".details").evaluate((details) => details.scrollIntoView());
    await expect(square(page, "a8")).not.toBeInViewport();
    await button(page, /^Rook R/).click();
    await expect(square(page, "a8")).toBeInViewport();
    await expect(page.getByLabel("Betza string")).toHaveValue("R");
    await expect(page.locator(".identity h2")).toHaveText("Rook");
  }
  await page.getByLabel("Betza string").press("End");
  await page.keyboard.type("fN");
  await expect(page.getByLabel("Betza string")).toHaveValue("RfN");
});

test("a smaller board keeps the men that fit, and they can be cleared", async ({ page }) => {
  await page.goto("#/atlas?piece=R&from=b2&friends=b4,h2");
  await page.getByLabel("Files").selectOption("5");
  await expect(page).toHaveURL(/from=b2&friends=b4&board=5x8/);
  await button(page, "Clear men").click();
  await expect(square(page, "b4")).toHaveAccessibleName("b4, ride");
});

test("a link restores a heatmap, which respects the men placed", async ({ page }) => {
  await page.goto("#/atlas?piece=N&from=a1&view=distance");
  await expect(square(page, "h8")).toHaveAccessibleName("h8, 6 moves away");
  await button(page, "Mobility").click();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, 8 moves");
  await button(page, "Friend").click();
  await square(page, "f5").click();
  await page.reload();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, 7 moves");
  await button(page, "Compare").click();
  await page.getByLabel("Compare with").fill("W");
  await expect(square(page, "d4")).toHaveAccessibleName("d4, difference +3");
});

test("a bad Betza string is marked, draws nothing, and can be mended", async ({ page }) => {
  await page.goto("#/atlas?piece=R");
  await page.getByLabel("Betza string").fill("bn");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("bn");
  await expect(square(page, "d4")).toHaveAccessibleName("d4");
  await button(page, "Use BN").click();
  await expect(page.getByRole("heading", { name: "Archbishop" })).toBeVisible();
});

test("a hopper opens with a hurdle, and the board works by keyboard and by dragging", async ({ page }) => {
  await page.goto("#/atlas?piece=gQ&board=10x8");
  await expect(page.getByRole("button", { name: /, hop$/ }).first()).toBeVisible();
  await square(page, "a1").focus();
  for (const key of ["ArrowUp", "End", "Enter"]) await page.keyboard.press(key);
  await expect(square(page, "j2")).toHaveAccessibleName("j2, Grasshopper");
  await square(page, "j2").dragTo(square(page, "a8"));
  await expect(square(page, "a8")).toHaveAccessibleName("a8, Grasshopper");
});

test("a mangled link explains itself", async ({ page }) => {
  await page.goto("#/atlas?piece=N&board=99x2");
  await expect(page.getByText("“99x2” is not a board")).toBeVisible();
  await page.goto("#/nowhere");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
});
