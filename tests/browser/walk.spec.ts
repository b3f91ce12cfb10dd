// Seeded random walks. Whatever the order, every pasted text can still be reached and the answer is current.
import type { Page } from "@playwright/test";
import { button, expect, panel, paste, recentTexts, test } from "./fixtures.js";

const STEPS = 45;
const SEEDS = (process.env.PETAK_WALK_SEEDS ?? "1,2,3").split(",").map(Number);

interface Subject {
  name: string;
  route: string;
  examples: string[];
  /** A text that its number tells from every other. */
  text: (number: number) => string;
  /** What to type at the end of any text. */
  addition: (number: number) => string;
  /** Does not wait: the box may still change, so the caller reads it again for each try. */
  expectCurrent: (page: Page, text: string) => Promise<void>;
}

/** What each example's result holds, by a word of its text. */
const RESULTS = { Anderssen: "Anderssen", "Qh4#": "Q-R5 mate", P4R: "Bxc6" };

const SUBJECTS: Subject[] = [
  {
    name: "Notation",
    route: "notation",
    examples: ["Fool’s mate", "The Immortal Game", "Spanish"],
    text: (number) => `1. e4 {pasted${number}.} e5`,
    addition: (number) => ` {typed${number}.}`,
    async expectCurrent(page, text) {
      const marks = (text: string) => text.match(/pasted\d+\./g) ?? [];
      const output = await page.getByLabel("Converted text").innerText();
      expect(marks(output)).toEqual(marks(text));
      for (const [word, result] of Object.entries(RESULTS)) {
        expect(output.includes(result)).toBe(text.includes(word));
      }
    },
  },
  {
    name: "Cables",
    route: "cables?box=own&view=solve",
    examples: ["Three cables", "A long way round"],
    text: (number) => `[${"-".repeat(number + 10)}>`,
    addition: () => " (-)",
    async expectCurrent(page, text) {
      const cables = text.split(/\s+/).filter(Boolean);
      expect(await page.locator(".strand .cable").count()).toBe(Math.min(cables.length, 24));
    },
  },
];

/** Gives whole numbers below a limit. */
function randomFrom(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48_271 + 11) % 2_147_483_647;
    return Math.floor(state / 16) % limit;
  };
}

/** Back changes the address at once, and the page hears of it later. */
function nextFrames(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

for (const subject of SUBJECTS) {
  for (const seed of SEEDS) {
    test(`${subject.name}, seed ${seed}`, async ({ page }) => {
      test.slow();
      const random = randomFrom(seed);
      const box = page.locator("#editor");
      const pasted: string[] = [];
      await page.goto(`#/${subject.route}`);
      const moves: Record<string, (step: number) => Promise<unknown>> = {
        async paste(step) {
          await box.press("ControlOrMeta+a");
          await paste(box, subject.text(step));
          await expect(box).toHaveValue(subject.text(step));
          pasted.push(subject.text(step));
        },
        async type(step) {
          await box.press("ControlOrMeta+End");
          await page.keyboard.type(subject.addition(step));
        },
        example: () => button(page, subject.examples[random(subject.examples.length)]).click(),
        clear: () => button(page, "Clear").click(),
        undo: () => box.press("ControlOrMeta+z"),
        redo: () => box.press("ControlOrMeta+Shift+z"),
        reload: () => page.reload(),
        async back() {
          await page.goBack();
          if (!page.url().includes(`#/${subject.name.toLowerCase()}`)) await page.goForward();
        },
        async elsewhere() {
          await panel(page, "Race").click();
          await panel(page, subject.name).click();
        },
      };
      const names = [...Object.keys(moves), "paste", "type", "undo"];
      for (let step = 0; step < STEPS; step++) {
        const name = names[random(names.length)];
        await test.step(name, async () => {
          await expect(box).toBeEditable();
          await moves[name](step);
          await nextFrames(page);
          await expect(box).toBeEditable();
          const check = async () => subject.expectCurrent(page, await box.inputValue());
          await expect(check).toPass({ timeout: 20_000, intervals: [50, 100, 250] });
          await expect(page.getByText("The link’s")).toHaveCount(0);
        });
      }
      await page.reload();
      const texts = await recentTexts(page);
      expect(pasted.length).toBeGreaterThan(0);
      expect(pasted.filter((text) => !texts.some((kept) => kept.startsWith(text)))).toEqual([]);
    });
  }
}
