import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { VIEWS } from "./views.js";

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test.describe(`${colorScheme} at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 740 }, reducedMotion: "reduce" });
    for (const [route, text] of VIEWS) {
      test(`${route} passes axe and does not scroll sideways`, async ({ page }) => {
        await page.goto(`#/${route}`);
        await expect(page.getByText(text).first()).toBeVisible();
        await expect(page.locator(".working")).toHaveCount(0);
        const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      });
    }
  });
}
