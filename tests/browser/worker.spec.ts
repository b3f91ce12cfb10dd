import { button, expect, square, test } from "./fixtures.js";

test("a worker that fails to load gives a message, and is replaced", async ({ page, context }) => {
  await context.route("**/atlas_worker_bg.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "" }),
  );
  page.removeAllListeners("pageerror");
  await page.goto("#/atlas?piece=N");
  await expect(page.getByRole("alert").first()).toContainText("could not be loaded");
  await context.unrouteAll();
  await button(page, "Try again").first().click();
  await expect(square(page, "f5")).toHaveAccessibleName("f5, leap");
});

test("a worker that panics gives a message, and is replaced", async ({ page }) => {
  // One garbled order makes a decoder panic. It goes to the first worker, which answers taps.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    let [first, isDone] = [undefined as Worker | undefined, false];
    Worker.prototype.postMessage = function (this: Worker, message: unknown) {
      first ??= this;
      const garble = this === first && location.hash.includes("piece=C") && !isDone;
      isDone ||= garble;
      post.call(this, garble ? new Uint8Array([255]) : message);
    };
  });
  page.removeAllListeners("pageerror");
  await page.goto("#/atlas?piece=N");
  await expect(square(page, "f5")).toHaveAccessibleName("f5, leap");
  await page.getByLabel("Betza string").fill("C");
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await button(page, "Try again").click();
  await expect(square(page, "e7")).toHaveAccessibleName("e7, leap");
});

test("an answer that comes after its progress was shown is drawn", async ({ page, context }) => {
  const progress = page.getByRole("progressbar");
  await context.route("**/worker_bg.wasm", async (route) => {
    await expect(progress).toBeVisible();
    await route.continue();
  });
  await page.goto("#/cables?box=own&view=solve&example=drawer", { waitUntil: "commit" });
  await expect(page.getByText("5 lines as understood")).toBeVisible();
  await expect(progress).toHaveCount(0);
});
