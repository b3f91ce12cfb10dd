// Looking away costs nothing, and Undo follows the state.
import { button, clipboard, expect, panel, square, test } from "./fixtures.js";

test("a running census shows in the shell, can be stopped there, and goes on from where it was", async ({
  page,
}) => {
  await page.goto("#/endgames?view=census&with=W");
  await expect(page.getByText(/\d\.\d% done/)).toBeVisible();
  await panel(page, "Race").click();
  const jobs = page.getByRole("complementary", { name: "Running elsewhere" });
  await expect(jobs.getByRole("link", { name: "The census" })).toHaveAttribute("href", /census&with=W/);
  await button(jobs, "Stop").click();
  await expect(jobs).toHaveCount(0);
  await panel(page, "Endgames").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await expect(page.locator("tbody tr").first()).toBeVisible();
});

test("a large table is not solved again after a look at another panel or endgame", async ({ page }) => {
  await page.goto("#/endgames?white=N,N,N");
  const solved = page.getByText("with White to move, solved in");
  const first = await solved.innerText({ timeout: 100_000 });
  await panel(page, "Atlas").click();
  await page.getByRole("link", { name: "Open its endgame" }).click();
  await expect(page.locator(".verdict")).toContainText("archbishop");
  await button(page, "Three knights").click();
  await button(page, "Best move").click();
  await expect(page.locator(".play").getByRole("status")).toContainText("Black to move");
  await expect(solved).toHaveText(first);
});

test("a link from one panel to another leaves the rest of that one as it was", async ({ page }) => {
  await page.goto("#/geometry?design=WAD");
  await page.getByRole("link", { name: "Open it in the atlas" }).click();
  await expect(page.getByLabel("Betza string")).toHaveValue("WAD");
  await page.reload();
  await page.getByRole("link", { name: "See its orbits" }).click();
  await expect(page.getByLabel("Your piece", { exact: true })).toHaveValue("WAD");
  await page.goto("#/endgames?more=CZ&with=N");
  await expect(page.getByText("in 19 endgames")).toBeVisible();
  await page.getByRole("link", { name: "Rook", exact: true }).click();
  await expect(page.locator(".verdict")).toContainText("rook");
  await button(page, "Lone pieces").click();
  await expect(page.getByLabel("Add pieces")).toHaveValue("CZ");
  await expect(page).toHaveURL(/with=N/);
});

test("a panel is remembered even if the page is reloaded before it hears of the next", async ({ page }) => {
  await page.goto("#/geometry?design=WAD");
  await expect(page.getByLabel("Your piece", { exact: true })).toHaveValue("WAD");
  await page.evaluate(() => history.pushState(null, "", "#/race"));
  await page.reload();
  await expect(panel(page, "Geometry")).toHaveAttribute("href", /design=WAD/);
});

test("the shogi pawn keeps its name and its rules in every panel", async ({ page }) => {
  await page.goto("#/atlas?piece=fW&name=Shogi%20pawn");
  await expect(page.locator(".details")).toContainText(/King and shogi pawn cannot force.*no promotion/);
  await page.getByRole("link", { name: "Open its endgame" }).click();
  await expect(page.locator(".forces")).toContainText(
    "that the shogi pawn’s Betza string leaves out: May promote",
  );
  await page.goBack();
  await page.getByRole("link", { name: "See its orbits" }).click();
  await expect(page.getByText("The dots are the steps of Shogi pawn.")).toBeVisible();
});

test("typing outlives a change of panel, Back and a reload that follow at once", async ({ page }) => {
  await page.goto("#/alkanes");
  const name = page.getByLabel("Name, SMILES");
  await name.fill("octane");
  await panel(page, "Race").click();
  await page.goBack();
  await expect(name).toHaveValue("octane");
  await name.fill("nonane");
  await page.reload();
  await expect(name).toHaveValue("nonane");
  await name.fill("decane");
  await button(page, "Copy link").click();
  await expect.poll(() => clipboard(page)).toBe(page.url().replace(/#.*/, "#/alkanes?name=decane"));
});

test("Undo takes the last cable off after a reload and a look at the solution", async ({ page }) => {
  await page.goto("#/cables?box=own&example=three&strand=3");
  await button(page, /^Cable 1/).click();
  await button(page, "Join at the left end").click();
  await page.reload();
  for (const name of ["Solve", "Play"]) await button(page, name).click();
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/strand=3$/);
});

test("Take back ends with its game, and a reload keeps a chase’s tool", async ({ page }) => {
  await page.goto("#/endgames?white=R&play=white");
  await button(page, "Best move").click();
  await expect(button(page, "Take back")).toBeEnabled();
  await page.getByLabel("Show a mate in").selectOption("3 moves");
  await expect(button(page, "Take back")).toBeDisabled();
  await page.goto("#/race");
  await button(page, "Next step").click();
  await page.reload();
  await expect(square(page, "f3")).toHaveAccessibleName(/legal move/);
});
