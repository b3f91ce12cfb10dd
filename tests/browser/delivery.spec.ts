import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, expect, test } from "./fixtures.js";
import { serve } from "./site.mjs";

/** In gzipped kilobytes. It stops the site from growing; `docs/performance.md` sets it beside the aim. */
const BUDGET = 655;

const isKept = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("the whole site keeps to its budget", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name)), { level: 9 }).length,
    0,
  );
  console.log(`The site is ${Math.round(bytes / 1000)} KB gzipped.`);
  expect(bytes).toBeLessThan(BUDGET * 1000);
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  page.removeAllListeners("pageerror");
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto("");
  await expect(page.getByRole("status")).toContainText("cannot run Petak");
});

test("a failed download is explained", async ({ page }) => {
  page.removeAllListeners("pageerror");
  await page.route("**/app-*.wasm", (route) => route.abort());
  await page.goto("");
  await expect(page.getByRole("status")).toContainText("could not be loaded");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit every panel works with the server gone, under its own policy", async ({ page }) => {
    const [site, complaints] = [await serve(), [] as string[]];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("request", (request) => request.url().includes(site.url) || complaints.push(request.url()));
    await page.goto(site.url);
    await isKept(page);
    await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'none'/);
    site.close();
    const panels = {
      atlas: "mate in 17",
      geometry: "1,320,903",
      endgames: "in 18 endgames",
      race: "The king catches",
      notation: "B-K7 mate",
      alkanes: "tetramethylundecane",
      cables: "Tap any cable",
    };
    for (const [path, text] of Object.entries(panels)) {
      await page.goto(`${site.url}#/${path}`);
      await page.reload();
      await expect(page.locator("main")).toContainText(text);
    }
    expect(complaints.filter((text) => !text.includes("fetching the script"))).toEqual([]);
  });

  test("a new release is offered, and comes with its own worker", async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), "petak-"));
    cpSync("dist", folder, { recursive: true });
    const site = await serve(folder);
    await page.goto(site.url);
    await isKept(page);

    const [old] = readdirSync(folder).filter((name) => name.startsWith("worker-"));
    renameSync(join(folder, old), join(folder, "worker-next"));
    for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
      writeFileSync(
        file,
        readFileSync(file, "utf8").replaceAll(old, "worker-next").replace("{PREFIX}", "{PREFIX}next"),
      );
    }
    await page.reload();
    await expect(page.locator(".card").first()).toBeVisible();
    expect(page.workers()[0].url()).toContain(old);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await expect(page.locator(".card").first()).toBeVisible();
    expect(page.workers()[0].url()).toContain("worker-next");
    await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
    site.close();
    rmSync(folder, { recursive: true });
  });
});
