import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Habits, type Host, serve } from "./site.mjs";

type StartHost = (folder: string, habits?: Habits) => Promise<Host>;

/** Every test gets the site under a sub-path, and fails on an uncaught error in the page. */
export const test = base.extend<{ noErrors: undefined; startHost: StartHost }, { site: string }>({
  site: [
    async ({ browserName: _ }, use) => {
      const { url, close } = await serve();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  startHost: async ({ browserName: _ }, use) => {
    const hosts: Host[] = [];
    await use(async (folder, habits) => {
      const host = await serve(folder, habits);
      hosts.push(host);
      return host;
    });
    for (const host of hosts) host.close();
  },
  noErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(error.message));
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function square(within: Page | Locator, name: string): Locator {
  return within.locator(`[data-square=${name}]`);
}

/** The status message with this text. Another may stand beside it, such as the progress of a job. */
export function announced(within: Page | Locator, text: string | RegExp): Locator {
  return within.getByRole("status").filter({ hasText: text });
}

/** Presses a button and reads the file that it saves. */
export async function downloaded(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

/** Pastes through the clipboard, where the caret is. */
export async function paste(box: Locator, text: string): Promise<void> {
  await expect(box).toBeEditable();
  await box.focus();
  await box.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await box.press("ControlOrMeta+v");
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

export function panel(page: Page, name: string): Locator {
  return page.getByRole("navigation").getByRole("link", { name });
}

/** From now on the workers hear of no request, so that every job stays unfinished. */
export function holdRequests(page: Page): Promise<void> {
  return page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
}

/** The texts in the list of recent ones, each opened in turn. */
export async function recentTexts(page: Page): Promise<string[]> {
  const box = page.locator("#editor");
  await page.locator(".documents").evaluate((list: HTMLDetailsElement) => {
    list.open = true;
  });
  const texts = [];
  for (const row of await page.getByRole("group", { name: "Recent texts" }).getByRole("button").all()) {
    await row.click();
    await expect(row).toHaveAttribute("aria-pressed", "true");
    await expect(box).toBeEditable();
    await expect(box).not.toHaveValue("");
    texts.push(await box.inputValue());
  }
  return texts;
}
