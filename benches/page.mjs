// Times the release build in a browser. Run `scripts/build` first; `docs/performance.md` has the method.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/browser/site.mjs";

const site = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * Opens a route in a fresh page, and prints what a measure of it gives.
 * @param {string} name
 * @param {string} route
 * @param {(page: import("@playwright/test").Page) => Promise<string>} measure
 */
async function report(name, route, measure) {
  if (process.argv.length > 2 && !process.argv.slice(2).some((wanted) => name.includes(wanted))) return;
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(600_000);
  await page.goto(site.url + route);
  console.log(`${name}: ${await measure(page)}`);
  await page.close();
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
}

await report("a tap on the atlas, CPU slowed four times", "#/atlas?piece=K", async (page) => {
  await page.getByText("Open its endgame").waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate(async () => {
    /** @type {number[][]} */
    const times = [[], []];
    for (const card of [...document.querySelectorAll("button.card")].slice(1, 22)) {
      const [start, name] = [performance.now(), card.querySelector("strong")?.textContent];
      /** @type {HTMLElement} */ (card).click();
      // The frame in which the board names the piece is the one that shows its moves.
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector("[data-square=d4]")?.ariaLabel?.endsWith(`${name}`));
      times[0].push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve));
      times[1].push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 400));
    }
    return times;
  });
  return `to its frame, ${summary(times[0])}; to the end of that frame, ${summary(times[1])}`;
});

await report("the 18-piece table", "#/endgames", (page) => page.getByText("in 18 endgames").innerText());

for (const men of [
  "white=B,N",
  "white=Q&black=R",
  "white=QhrN&black=RhlNpB",
  "white=N,N,N",
  "white=B,B&black=N",
  "white=Q,R&black=Q",
]) {
  await report(men, `#/endgames?${men}`, async (page) => {
    const solved = async () =>
      (await page.getByText("with White to move, solved in").innerText()).split("move, ")[1].split(". ")[0];
    const first = await solved();
    if (men.split(/[,&]/).length > 2) return first;
    // The browser optimises the solver during its first run.
    await page.evaluate(() => location.assign("#/endgames?white=R"));
    await page.getByText("mate in 16.").waitFor();
    await page.goBack();
    await page.getByText("mate in 16.").waitFor({ state: "detached" });
    return `${first} Again, ${await solved()}`;
  });
}

await report("the census", "#/endgames?view=census", (page) =>
  page.getByText("positions solved in").innerText(),
);

if (process.env.PETAK_CORPUS) {
  const rows = readFileSync(`${process.env.PETAK_CORPUS}/books.jsonl`, "utf8").trim().split("\n");
  const book = rows
    .map((row) => `${JSON.parse(row).text}\n\n`)
    .join("")
    .repeat(3);
  await report("a key typed into a book of 1 MB", "#/notation", async (page) => {
    await page
      .getByLabel("Open file")
      .setInputFiles({ name: "book.txt", mimeType: "text/plain", buffer: Buffer.from(book) });
    await page.getByText(`${3 * rows.length} games`).waitFor();
    await page.getByLabel("Your game or page").press("Control+Home");
    const times = [];
    for (const key of "A note that is typed at speed") {
      const start = performance.now();
      await page.keyboard.type(key);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      times.push(performance.now() - start);
      await page.waitForTimeout(100);
    }
    return summary(times);
  });
}

await browser.close();
site.close();
