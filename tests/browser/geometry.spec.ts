import type { Page } from "@playwright/test";
import { announced, button, expect, test } from "./fixtures.js";

const chapter = (page: Page, name: string) => page.getByRole("region", { name });

test.beforeEach(({ page }) => page.goto("#/geometry"));

test("two symmetries give different results in the two orders", async ({ page }) => {
  const symmetries = chapter(page, "The eight symmetries");
  const result = symmetries.getByRole("status").locator("strong");
  await button(page, "quarter turn").click();
  await button(page, "left-right mirror").click();
  await expect(result).toHaveText("diagonal mirror");
  await button(page, "Start again").click();
  await button(page, "left-right mirror").click();
  await button(page, "quarter turn").click();
  await page.reload();
  await expect(result).toHaveText("other diagonal mirror");
  await expect(symmetries.locator("td[aria-current]")).toHaveText("\\");
});

test("a tapped vector lights its orbit", async ({ page }) => {
  const orbits = chapter(page, "Vectors and their orbits");
  await button(orbits, "(-3,3)").click();
  await expect(orbits.getByRole("button", { name: "in the orbit" })).toHaveCount(4);
  await expect(announced(orbits, "tripper")).toBeVisible();
});

test("a designed piece gets its string and its name, and opens in the atlas", async ({ page }) => {
  const designer = chapter(page, "Design a piece");
  await button(designer, "Clear").click();
  for (const vector of ["(1,1), ignored", "(1,1), leapt", "(-1,2), ignored"])
    await button(designer, vector).click();
  await expect(announced(designer, "Archbishop: 14.00")).toBeVisible();
  await button(designer, "(1,4), ignored").click();
  await expect(page.getByLabel("Your piece", { exact: true })).toHaveValue("BN(4,1)");
  await designer.getByRole("link", { name: "Open it in the atlas" }).click();
  await expect(button(page, "e8, leap")).toBeVisible();
  await page.getByRole("link", { name: "See its orbits" }).click();
  await expect(page.getByRole("grid", { name: "Vectors" })).toBeInViewport();
});

test("unions add, and the counts follow the board", async ({ page }) => {
  await button(page.getByRole("group", { name: "Moves in the union" }), "Rook").click();
  await expect(page.getByText("Rook 14.00 + Bishop 8.75 + Knight 5.25 = Amazon 28.00")).toBeVisible();
  const counting = chapter(page, "How many pieces");
  await expect(counting).toContainText("1,320,903,770,111");
  await counting.getByRole("slider").fill("3");
  await expect(counting).toContainText("5 orbits");
  await expect(chapter(page, "Colour and parity")).toContainText("in 17 moves at most");
  await page.getByRole("link", { name: "17 moves" }).click();
  await expect(page.getByRole("heading", { name: "Endgame solver" })).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole("link", { name: "17 moves" })).toBeInViewport();
});
