// Every view on a small screen: its targets, its labels, and its text at twice the size.
import { expect, test } from "./fixtures.js";
import { VIEWS } from "./views.js";

/** Controls that a finger can miss. A link in a sentence, and a part of a picture, cannot be made larger. */
function smallTargets(): string[] {
  const exempt = ".unseen, .skip, .bars *, .parts *, .vectors *, .small *, p > a, li > a";
  const controls = document.querySelectorAll("a, button, select, input, summary, label.button");
  const isSmall = (control: Element) => {
    const { width, height } = control.getBoundingClientRect();
    const isOnWideBoard = (control.closest("[role=row]")?.children.length ?? 0) > 8;
    return control.checkVisibility() && Math.min(width, height) < 43.5 && !isOnWideBoard;
  };
  return [...controls]
    .filter((control) => !control.matches(exempt) && isSmall(control))
    .map((control) => control.outerHTML.slice(0, 90));
}

function brokenWords(): string[] {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.parentElement?.closest("button, label, th, dt, h1, h2, summary, nav, .examples, .legend"))
      continue;
    for (const word of text.textContent?.matchAll(/\b[A-Za-z]{2,14}\b/g) ?? []) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
        broken.push(word[0]);
    }
  }
  return broken;
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });
    for (const [route, text] of VIEWS) {
      test(`${route} suits a finger, and large text`, async ({ page }) => {
        await page.goto(`#/${route}`);
        await expect(page.getByText(text).first()).toBeVisible();
        await expect(page.locator(".working")).toHaveCount(0);
        expect.soft(await page.evaluate(smallTargets)).toEqual([]);
        expect.soft(await page.evaluate(brokenWords)).toEqual([]);
        for (const size of ["100%", "200%"]) {
          const width = await page.locator("html").evaluate((html, size) => {
            html.style.fontSize = size;
            return html.scrollWidth;
          }, size);
          expect.soft(width, size).toBe(viewport.width);
        }
      });
    }
  });
}
