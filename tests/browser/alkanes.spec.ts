import { button, downloaded, expect, test } from "./fixtures.js";

test("a wrong name is drawn as typed, corrected and explained", async ({ page }) => {
  await page.goto("#/alkanes?name=4-methylpentane");
  await expect(page.getByRole("status")).toContainText(/2-methylpentane.*wrong end/);
  await expect(page.getByRole("group", { name: "The correct numbering" })).toBeVisible();
  await expect(page.getByLabel("Structural formula")).toContainText("-C-C-C-C-C-");
  await button(page, "pentane").hover();
  await expect(page.locator("circle.lit")).toHaveCount(5);
  await page.locator(".handle").last().hover();
  await expect(page.locator(".parts .lit")).toHaveText(["4", "methyl"]);
  expect((await downloaded(page, "Download SVG")).toString()).toMatch(/^<svg.*<\/svg>\n$/s);
  expect((await downloaded(page, "Download PNG")).toString("latin1", 1, 4)).toBe("PNG");
});

test("a refusal shows its carbon, and an ambiguous name its candidates", async ({ page }) => {
  await page.goto("#/alkanes?name=2,2,2-trimethylpropane");
  await expect(page.getByRole("alert")).toContainText("5 bonds");
  await expect(page.locator(".faulty")).toBeVisible();
  await page.getByLabel("Name, SMILES").fill("methylpentane");
  await button(page, "3-methylpentane").click();
  await expect(page.getByRole("status")).toHaveText("Correct: 3-methylpentane");
});

test("a molecule is built by tapping", async ({ page }) => {
  await page.goto("#/alkanes?view=build&name=propane");
  await button(page, "Make 2-methylpropane").click();
  await button(page, "Remove one").click();
  await expect(button(page, "Make propane")).toHaveCount(3);
});

test("practice tells another molecule from the right one", async ({ page }) => {
  await page.goto("#/alkanes?view=practice&carbons=4");
  await page.getByLabel("Your name for it").fill("butane");
  await expect(page.getByRole("status")).toContainText("another molecule");
  await page.getByLabel("Your name for it").fill("isobutane");
  await expect(page.getByRole("status")).toContainText("Valid");
});

test("the last page of C20 is a tap away", async ({ page }) => {
  await page.goto("#/alkanes?view=isomers&carbons=20&page=15264");
  await expect(page.getByRole("status")).toContainText("366,319 isomers");
  await expect(page.locator(".card")).toHaveCount(7);
});
