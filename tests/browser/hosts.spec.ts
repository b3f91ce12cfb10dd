// The site on hosts with the habits of real ones, through a first visit, a return and a new release.
import type { Page } from "@playwright/test";
import { button, expect, square, test } from "./fixtures.js";
import { PANELS } from "./panels.mjs";
import { copyOf, NEXT_RELEASE, nextRelease, releaseOf } from "./releases.js";
import { DIST, type Habits } from "./site.mjs";

const FIRST_RELEASE = "tests/browser/first-release";

const HOSTS: Record<string, Habits> = {
  "is plain": {},
  "redirects index.html": { redirectsIndex: true },
  "answers a missing file with the page": { fallsBackToIndex: true },
  "gives .wasm a wrong type": { wasmType: "application/octet-stream" },
  "caches for ten minutes": { letsBrowsersCache: true },
  "adds to the page": { addsToPage: "<!-- served by a host -->" },
  "has every habit": {
    redirectsIndex: true,
    fallsBackToIndex: true,
    wasmType: "text/plain",
    letsBrowsersCache: true,
    compresses: true,
  },
};

const isKept = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Has the browser look for a new service worker, and gives the state in which its installation ends. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state;
  });

async function expectAtlas(page: Page, release: string) {
  await expect(square(page, "f5")).toHaveAccessibleName("f5, leap");
  await expect(page.locator("main")).toContainText(PANELS.atlas);
  await expect(page.locator("meta[name=release]")).toHaveAttribute("content", release);
}

/** Follows a link to the site, which unlike a reload may be answered from the browser's cache. */
async function visit(page: Page, address: string) {
  await page.goto("about:blank");
  await page.goto(address);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [name, habits] of Object.entries(HOSTS)) {
    test(`a host that ${name}: every panel works offline after one visit`, async ({ page, startHost }) => {
      const host = await startHost(DIST, habits);
      const complaints: string[] = [];
      page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      page.on("request", (request) => request.url().includes(host.url) || complaints.push(request.url()));
      await page.goto(`${host.url}index.html`);
      await expectAtlas(page, releaseOf(DIST));
      await isKept(page);
      await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'none'/);
      await visit(page, `${host.url}?from=a-newsletter`);
      await expectAtlas(page, releaseOf(DIST));
      host.close();
      for (const [path, text] of Object.entries(PANELS)) {
        await visit(page, `${host.url}#/${path}`);
        await expect(page.locator("main")).toContainText(text);
      }
      await expect(page.getByText("A new release")).toBeHidden();
      expect(complaints.filter((text) => !text.includes("fetching the script"))).toEqual([]);
    });

    test(`a host that ${name}: a new release is offered once it is all there`, async ({
      page,
      startHost,
    }) => {
      const host = await startHost(DIST, habits);
      await page.goto(host.url);
      await isKept(page);
      const next = nextRelease();
      host.publish(copyOf(next, "half", [`${NEXT_RELEASE}/worker_bg.wasm`]));
      expect(await update(page)).toBe("redundant");
      await page.reload();
      await expectAtlas(page, releaseOf(DIST));
      await expect(page.getByText("A new release")).toBeHidden();

      host.publish(next);
      await expect.poll(() => update(page)).toBe("installed");
      await button(page, "Reload").click();
      await expectAtlas(page, NEXT_RELEASE);
      // The browser may take half a minute to retire the old service worker.
      const cacheCount = () => page.evaluate(async () => (await caches.keys()).length);
      await expect.poll(cacheCount, { timeout: 90_000 }).toBe(1);
      host.close();
      await visit(page, `${host.url}#/notation`);
      await expect(page.locator("main")).toContainText(PANELS.notation);
    });
  }

  test("a second tab follows when the first accepts a new release", async ({ page, context, startHost }) => {
    test.slow();
    const host = await startHost(DIST);
    await page.goto(host.url);
    await isKept(page);
    const second = await context.newPage();
    await second.goto(host.url);
    await expectAtlas(second, releaseOf(DIST));
    host.publish(nextRelease());
    await update(page);
    await expect(second.getByText("A new release")).toBeVisible();
    await button(page, "Reload").click();
    await expectAtlas(page, NEXT_RELEASE);
    await expectAtlas(second, NEXT_RELEASE);
  });

  test("a worker whose load never ends is started afresh", async ({ page, startHost }) => {
    await page.goto((await startHost(DIST)).url);
    await isKept(page);
    await page.addInitScript(() => {
      const listen = Worker.prototype.addEventListener;
      let first: Worker | undefined;
      Worker.prototype.addEventListener = function (this: Worker, ...listener: Parameters<typeof listen>) {
        first ??= this;
        if (this !== first) listen.apply(this, listener);
      };
    });
    await page.reload();
    await expectAtlas(page, releaseOf(DIST));
  });

  test("an old page in a shared cache is not kept with the new release", async ({ page, startHost }) => {
    const host = await startHost(DIST, { hasSharedCache: true, redirectsIndex: true });
    await page.goto(host.url);
    await isKept(page);
    host.publish(nextRelease());
    host.expire("service-worker.js");
    await update(page);
    await button(page, "Reload").click();
    await expectAtlas(page, NEXT_RELEASE);
  });

  for (const file of ["boot.js", "RELEASE/style.css", "RELEASE/app_bg.wasm"]) {
    test(`a first visit before ${file} is uploaded does not spoil the next`, async ({ page, startHost }) => {
      page.removeAllListeners("pageerror");
      const half = copyOf(DIST, "half", [file.replace("RELEASE", releaseOf(DIST))]);
      const host = await startHost(half, { fallsBackToIndex: true, letsBrowsersCache: true });
      await page.goto(host.url);
      await expect(page.getByRole("status")).toContainText(
        file === "boot.js" ? "Loading" : "could not be loaded",
      );
      host.publish(DIST);
      await page.reload();
      await expectAtlas(page, releaseOf(DIST));
    });
  }

  test("a first visit that could not be kept is kept when the line is back", async ({ page, startHost }) => {
    const host = await startHost(copyOf(DIST, "half", ["service-worker.js"]));
    await Promise.all([
      page.waitForEvent("console", (said) => said.type() === "warning"),
      page.goto(host.url),
    ]);
    host.publish(DIST);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await isKept(page);
    host.close();
    await visit(page, host.url);
    await expectAtlas(page, releaseOf(DIST));
  });

  test("an update can be put off, and is offered again", async ({ page, startHost }) => {
    const host = await startHost(DIST);
    await page.goto(host.url);
    await isKept(page);
    host.publish(nextRelease());
    await update(page);
    await button(page, "Later").click();
    await expect(page.getByText("A new release")).toBeHidden();
    await page.reload();
    await expect(page.getByText("A new release")).toBeVisible();
  });

  test.describe("a visitor who is stuck with the first release", () => {
    /** The first reload fails as before, and makes the browser fetch the new service worker. */
    async function reloadUntilMended(page: Page, address: string) {
      await expect(async () => {
        await visit(page, address);
        expect(await page.locator("meta[name=release]").count()).toBe(1);
      }).toPass({ timeout: 30_000 });
      await expectAtlas(page, releaseOf(DIST));
      await expect(page.getByText("A new release")).toBeHidden();
    }

    test("on an error page recovers by reloading, with another tab open", async ({
      page,
      context,
      startHost,
    }) => {
      const host = await startHost(FIRST_RELEASE, { redirectsIndex: true });
      await page.goto(host.url);
      await isKept(page);
      const stuck = await context.newPage();
      await expect(stuck.goto(host.url)).rejects.toThrow();
      host.publish(DIST);
      await reloadUntilMended(stuck, host.url);
      await expect(page.getByText("The first release")).toBeVisible();
      expect(await update(stuck)).toBe("installed");
      host.close();
      await visit(stuck, host.url);
      await expectAtlas(stuck, releaseOf(DIST));
    });

    test("on a page kept without its script recovers by reloading", async ({ page, context, startHost }) => {
      const host = await startHost(FIRST_RELEASE, { fallsBackToIndex: true });
      const releaseWorker = host.hold("service-worker.js");
      await page.goto(host.url);
      host.publish(copyOf(FIRST_RELEASE, "half", ["start.js"]));
      releaseWorker();
      await isKept(page);
      host.publish(DIST);
      await reloadUntilMended(await context.newPage(), host.url);
    });
  });

  test("a visitor with a sound first release keeps it until the update is accepted", async ({
    page,
    startHost,
  }) => {
    const host = await startHost(FIRST_RELEASE);
    await page.goto(host.url);
    await isKept(page);
    host.publish(DIST);
    expect(await update(page)).toBe("installed");
    await page.reload();
    await expect(page.getByText("The first release")).toBeVisible();
    await page.evaluate(async () => {
      const workers = navigator.serviceWorker;
      (await workers.ready).waiting?.postMessage("accept");
      await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    });
    await page.reload();
    await expectAtlas(page, releaseOf(DIST));
  });
});

test.describe("without a service worker", () => {
  // Playwright's own way to block them also turns the browser's cache off.
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(({ page }) => page.addInitScript("delete Navigator.prototype.serviceWorker"));

  for (const fallsBackToIndex of [false, true]) {
    const missing = fallsBackToIndex ? "the page" : "404";

    test(`a cached page whose files now give ${missing} leads to the new release`, async ({
      page,
      startHost,
    }) => {
      const host = await startHost(DIST, { hasSharedCache: true, fallsBackToIndex });
      await page.request.get(host.url);
      host.publish(nextRelease());
      await page.goto(`${host.url}#/atlas?piece=BN`);
      await expectAtlas(page, NEXT_RELEASE);
      await expect(page).toHaveURL(`${host.url}#/atlas?piece=BN`);
    });

    test(`an open tab whose workers now give ${missing} offers the new release`, async ({
      page,
      startHost,
    }) => {
      const host = await startHost(DIST, { letsBrowsersCache: true, fallsBackToIndex });
      await page.goto(host.url);
      await expectAtlas(page, releaseOf(DIST));
      host.publish(nextRelease());
      await page.getByRole("link", { name: "Armies" }).click();
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await button(page, "Reload").click();
      await expect(page.locator("main")).toContainText(PANELS.armies);
    });
  }
});
