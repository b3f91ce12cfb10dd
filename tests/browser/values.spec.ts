import type { Page } from "@playwright/test";
import { button, expect, panel, square, test } from "./fixtures.js";

const PLAYING = { timeout: 90_000 };
test.setTimeout(180_000);

const worth = (page: Page) => page.getByRole("region", { name: "Value" });

async function games(page: Page): Promise<number> {
  const [text = ""] = await page.locator(".games-played > span").allInnerTexts();
  return Number(text.replace(/\D/g, ""));
}

test("a piece is measured, stopped, reloaded, measured further and forgotten", async ({ page }) => {
  await page.goto("#/atlas?piece=WA");
  await expect(worth(page)).toContainText(/About [23]\.\d\d pawns/);
  await button(page, "Measure it by play").click();
  await expect(worth(page)).toContainText("Measured:", PLAYING);
  await expect(worth(page).getByRole("img")).toBeVisible();
  await button(worth(page), "Stop").click();
  await expect(button(page, "Go on")).toBeVisible();
  const played = await games(page);

  await page.reload();
  await expect.poll(() => games(page)).toBe(played);
  await expect(worth(page)).toContainText("Measured:");
  await button(page, "Go on").click();
  await expect.poll(() => games(page), PLAYING).toBeGreaterThan(played);

  await panel(page, "Race").click();
  const elsewhere = page.getByRole("complementary", { name: "Running elsewhere" });
  await button(elsewhere, "Stop").click();
  await page.goBack();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Forget them").click();
  await page.reload();
  await expect(button(page, "Measure it by play")).toBeVisible();
});

test("a stored measurement opens, and belongs to its board alone", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("petak.values.v1.8x8 WA", "200 ww 90\n300 wb 99\n400 bb 80\n".repeat(20));
  });
  await page.goto("#/atlas?piece=WA");
  await expect(worth(page)).toContainText(/Measured: (3\.00|2\.99|3\.01) pawns/);
  await page.goto("#/atlas?piece=WA&board=16x16");
  await expect(worth(page)).toContainText("On this board its error has not been measured.");
  await button(page, "Measure it by play").click();
  await expect(worth(page).getByRole("alert")).toContainText("from 6x6 to 12x10");
});

test("a lopsided pair of armies is judged, mended and replayed", async ({ page }) => {
  const armies = "free.white=1N1QK2R/3PPPPP&free.black=1N2K2R/3PPPPP&N=N&R=R&Q=Q&Q.name=Queen";
  await page.goto(`#/armies?view=judge&market=free&${armies}`);
  await expect(page.locator(".verdict")).toContainText("White’s army is stronger", PLAYING);
  await expect(page.getByText("To even it: White")).toBeVisible(PLAYING);
  await button(page, "Stop").click();
  await expect(square(page, "d1")).toHaveAccessibleName("d1, White Queen");
  await button(page, "Forward").click();
  await expect(page.getByRole("button", { name: /last move/ })).toHaveCount(2);
});

test("Maharajah's prices are put to the test as the view opens", async ({ page }) => {
  await page.goto("#/armies");
  await button(page, "Judge").click();
  await expect(page.getByRole("region", { name: "Fairer prices" })).toBeVisible(PLAYING);
  await page.getByRole("region", { name: "Bargains" }).locator(".men").first().click(PLAYING);
  await expect(page.getByText("Your move.")).toBeVisible();
});

test("a report has all about a piece, and prints without its buttons", async ({ page }) => {
  await page.goto("#/atlas?piece=fR");
  await button(page, "Printable report").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".diagram")).toBeVisible();
  for (const text of ["Lance", "only 2 of the eight", "Mean moves", "Can it force mate?", "pawns, where"]) {
    await expect(page.getByRole("main")).toContainText(text);
  }
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
});
