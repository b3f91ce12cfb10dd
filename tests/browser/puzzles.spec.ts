import { announced, button, expect, square, test } from "./fixtures.js";

test("a box is joined by hand, with a misfit, a turn and a drag", async ({ page }) => {
  await page.goto("#/cables?box=own&example=three");
  const state = page.locator(".state");
  await button(page, /^Cable 1/).click();
  await expect(state).toContainText("2 cables to go");
  await button(page, /^Cable 2/).click();
  await button(page, "Join at the right end").click();
  await expect(state).toContainText("different kinds");
  await page.locator(".tray button").last().dragTo(button(page, "Join at the right end"));
  await expect(state).toContainText("1 cable to go");
  await button(page, /^Cable 2/).click();
  await button(page, "Turn round").click();
  await button(page, "Join at the left end").click();
  await expect(state).toContainText("does not fit");
  await button(page, "Turn round").click();
  await button(page, "Join at the right end").click();
  await expect(state).toContainText("Solved");
});

test("hints solve a seeded puzzle by keyboard", async ({ page }) => {
  await page.goto("#/cables?seed=7&size=6");
  const state = page.locator(".state");
  for (let left = 5; left >= 0; left--) {
    await button(page, "Hint").press("Enter");
    const end = (await state.innerText()).includes("left end") ? "left" : "right";
    await button(page, `Join at the ${end} end`).press("Enter");
    await expect(state).toContainText(left ? `${left} cable` : "Solved");
  }
});

test("a box without a strand says why, and a bad cable is marked", async ({ page }) => {
  await page.goto("#/cables?box=own&view=solve");
  await page.getByLabel("Your cables").fill("[-] [-]");
  await expect(announced(page, "4 × square male. The fewest is 2 strands; 1 extra cable")).toBeVisible();
  await page.getByLabel("Your cables").fill("[-] (--");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("(--");
});

test("100,000 cables are solved, and only a page of them is drawn", async ({ page }) => {
  await page.goto("#/cables?box=own&view=solve");
  await page.getByLabel("Open file").setInputFiles({
    name: "box.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("[-->\n>-[\n".repeat(50_000)),
  });
  await expect(page.getByText("One strand uses all 100,000 cables.")).toBeVisible();
  await expect(page.locator(".cable")).toHaveCount(24);
  await page.getByLabel("Your cables").press("Control+Home");
  await page.keyboard.type("[-[ ");
  await expect(page.getByText("One strand uses all 100,001 cables.")).toBeVisible();
});

test("a chase is played to its end, and a stray king is told so", async ({ page }) => {
  await page.goto("#/race?king=e3&pawn=c2");
  await expect(page.getByText("The king catches the pawn.")).toBeVisible();
  await button(page, "Next step").click();
  await expect(square(page, "c1")).toHaveAccessibleName("c1, black queen, legal move");
  await button(page, "Next step").click();
  await expect(page.getByText("Caught on c1, just after promoting.")).toBeVisible();
  await page.goto("#/race?king=e3&pawn=c2");
  await button(page, "Move the king").click();
  await expect(square(page, "f4")).toHaveAccessibleName("f4, legal move");
  await square(page, "f4").click();
  await expect(page.getByText("The king is to move, and is too far to take her.")).toBeVisible();
  await page.getByLabel("Pawn y").fill("8");
  await expect(page.getByRole("alert")).toContainText("its own first rank");
});
