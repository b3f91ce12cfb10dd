import { AxeBuilder } from "@axe-core/playwright";
import { button, expect, test } from "./fixtures.js";

/** Every view and its errors, each with a text that shows once it has its answer. */
const VIEWS: [string, string][] = [
  ["atlas", "Open its endgame"],
  ["atlas?piece=mRcpR&view=difference&board=16x16&versus=X", "is not an atom"],
  ["atlas?piece=bn&board=1", "Atoms are capitals"],
  ["geometry?turns=r90,mx", "17 moves"],
  ["endgames", "in 18 endgames"],
  ["endgames?white=WD&map=1", "largest board"],
  ["endgames?white=Q&black=R&position=a1,a2,c3,d4", "next to each other"],
  ["endgames?white=X,N", "is not an atom"],
  ["race", "catches the pawn"],
  ["race?king=9,1", "off the board"],
  ["notation?example=book&names=white", "Legall – Saint Brie"],
  ["notation?example=misprint", "Show it in the text"],
  ["alkanes", "Correctly numbered"],
  ["alkanes?name=2,2,2-trimethylpropane", "5 bonds"],
  ["alkanes?view=build&name=hectane&hydrogens=1", "Molar mass"],
  ["alkanes?view=build&name=butane", "Molar mass"],
  ["alkanes?view=practice", "Your name for it"],
  ["alkanes?view=isomers&carbons=12", "355 isomers"],
  ["cables?strand=1", "5 cables to go"],
  ["cables?box=own&view=solve&example=none", "no single strand"],
  ["cables?box=own&view=solve&example=drawer", "One strand uses"],
  ["nowhere", "not one of Petak’s panels"],
];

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

test("blocked storage loses nothing on screen", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => document.querySelector("::") }),
  );
  await page.goto("#/notation");
  await page.getByLabel("Your game or page").fill("1. d4");
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await expect(page.getByLabel("Converted text")).toHaveText("1. P-Q4");
});

test("text stored in the first format opens, and survives a look at an example", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("petak.v1.notation", "1. c4"));
  await page.goto("#/notation");
  await button(page, "Fool’s mate").click();
  await button(page, "Your text").click();
  await expect(page.getByLabel("Converted text")).toHaveText("1. P-QB4");
});
