// A finger, with the browser's own touch events.
import type { Locator, Page } from "@playwright/test";
import { button, expect, square, test } from "./fixtures.js";

type Point = { x: number; y: number };

/** A point of an element, by its share of the width and of the height. */
async function pointOf(element: Locator, share = 0.5): Promise<Point> {
  await expect(element).toBeInViewport();
  return element.evaluate((element, share) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width * share, y: y + height * share };
  }, share);
}

async function swipe(page: Page, from: Point, to: Point) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (let step = 1; step <= 8; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 };
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("a cable is dragged by the corner of its card, and the page stays still", async ({ page }) => {
      await page.goto("#/cables?seed=7&strand=1");
      await button(page, "Hint").tap();
      const hint = await page.locator(".state").innerText();
      const end = button(page, `Join at the ${hint.includes("left end") ? "left" : "right"} end`);
      const card = page.locator(".tray [aria-pressed=true]");
      await card.scrollIntoViewIfNeeded();
      const scrolled = await page.evaluate(() => scrollY);
      await swipe(page, await pointOf(card, 0.1), await pointOf(end));
      await expect(page.locator(".state")).toContainText("4 cables to go");
      expect(await page.evaluate(() => scrollY)).toBeLessThanOrEqual(scrolled);
    });

    test("the ends of a long strand are in view with the last cable of the tray", async ({ page }) => {
      await page.goto("#/cables?seed=7&size=16");
      for (let left = 15; left > 6; left--) {
        await button(page, "Hint").tap();
        const end = (await page.locator(".state").innerText()).includes("left end") ? "left" : "right";
        await button(page, `Join at the ${end} end`).tap();
        await expect(page.locator(".state")).toContainText(`${left} cables`);
      }
      await page.locator(".tray button").last().tap();
      for (const end of ["left", "right"])
        await expect(button(page, `Join at the ${end} end`)).toBeInViewport();
    });

    test("the piece is tapped and dragged, in view with its name, its string and what that means", async ({
      page,
    }) => {
      await page.goto("#/atlas");
      await button(page, /^Camel C/).tap();
      await expect(square(page, "d4")).toHaveAccessibleName("d4, Camel");
      const parts = [page.getByLabel("Betza string"), page.locator(".identity h2"), page.locator(".terms")];
      for (const part of [...parts, square(page, "a8"), square(page, "h1")]) {
        await expect(part).toBeInViewport({ ratio: 0.9 });
      }
      await square(page, "b2").tap();
      await expect(square(page, "b2")).toHaveAccessibleName("b2, Camel");
      await swipe(page, await pointOf(square(page, "b2")), await pointOf(square(page, "g7")));
      await expect(square(page, "g7")).toHaveAccessibleName("g7, Camel");
    });

    test("the contents lead to a chapter, and a number field asks for digits", async ({ page }) => {
      await page.goto("#/geometry");
      await button(page, "Colour and parity").tap();
      await expect(page.getByRole("heading", { name: "Colour and parity" })).toBeInViewport();
      await page.goto("#/race");
      await expect(page.getByLabel("King x")).toHaveAttribute("inputmode", "numeric");
    });
  });
}

test("the focus stays in the panel when its control goes or is disabled", async ({ page }) => {
  const cases = [
    ["atlas?piece=bn", "Use BN"],
    ["atlas?friends=a1", "Clear men"],
    ["race?path=g4", "Back"],
    ["endgames?white=B,N", "Remove White’s piece 2"],
    ["cables", /^Cable 6/],
    ["alkanes?view=build&name=ethane&tool=remove", "Make methane"],
  ] as const;
  for (const [route, name] of cases) {
    await page.goto(`#/${route}`);
    await button(page, name).last().press("Enter");
    await expect(button(page, name).and(page.locator(":not(:disabled)"))).toHaveCount(0);
    await expect(page.locator("main:focus, main :focus"), route).toHaveCount(1);
  }
});
