// Every panel's main task, in the browser that PETAK_SMOKE names. `scripts/smoke` runs it.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { By, Key, until } from "selenium-webdriver";
import { PANELS } from "../browser/panels.mjs";
import { DIST, serve } from "../browser/site.mjs";
import { BROWSERS } from "./drivers.mjs";

const PATIENCE_MS = 30_000;

const host = await serve(DIST, { redirectsIndex: true, fallsBackToIndex: true, wasmType: "text/plain" });
const { driver, quit } = await BROWSERS[process.env.PETAK_SMOKE ?? "firefox"]();

before(async () => {
  const browser = await driver.getCapabilities();
  console.log(browser.getBrowserName(), browser.getBrowserVersion());
  await driver.manage().window().setRect({ width: 1280, height: 1000 });
});

after(() => quit().finally(host.close));

/** @param {string} route */
async function open(route) {
  await driver.get("about:blank");
  await driver.get(`${host.url}#/${route}`);
}

/** @param {import("selenium-webdriver").Locator} locator */
const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS);

/** @param {string} text */
const button = (text) => find(By.xpath(`//button[contains(., "${text}")]`));

/** @param {string} name */
const square = (name) => find(By.css(`[data-square=${name}]`));

/** @param {string} text */
async function expectText(text) {
  // Long numbers hold zero-width spaces, at which they may break.
  const read = "return document.body.textContent.replaceAll('\\u200b', '')";
  const shown = async () => String(await driver.executeScript(read));
  await driver.wait(async () => (await shown()).includes(text), PATIENCE_MS).catch(() => {});
  assert.ok((await shown()).includes(text), `"${text}" is not in: ${(await shown()).slice(0, 600)}`);
}

/**
 * @param {string} selector
 * @param {string} text
 */
async function retype(selector, text) {
  const field = await find(By.css(selector));
  await driver.executeScript("arguments[0].select()", field);
  await field.sendKeys(Key.BACK_SPACE, text);
}

test("atlas: a tap moves the piece, and Back undoes it", async () => {
  await open("atlas?piece=N");
  await find(By.css("[aria-label='f5, leap']"));
  await (await square("a1")).click();
  await expectText("2 moves from a1");
  await driver.navigate().back();
  await expectText("8 moves from d4");
});

test("geometry: two symmetries make a third", async () => {
  const result = (/** @type {string} */ name) => find(By.xpath(`//*[@role="status"]//strong[.="${name}"]`));
  await open("geometry");
  await result("identity");
  await (await button("quarter turn")).click();
  await result("quarter turn");
  await (await button("left-right mirror")).click();
  await result("diagonal mirror");
});

test("endgames: four men are solved", async () => {
  await open("endgames?white=B,N");
  await expectText("The longest win is mate in 33.");
});

test("race: a typed position is judged", async () => {
  await open("race");
  await retype("main input", "9");
  await expectText("off the board");
});

test("notation: a typed game converts, and survives a reload", async () => {
  await open("notation");
  await expectText(PANELS.notation);
  await retype("textarea", "1. e4 e5 2. Nf3");
  await expectText("1. P-K4 P-K4 2. Kt-KB3");
  await driver.navigate().refresh();
  await expectText("1. P-K4 P-K4 2. Kt-KB3");
});

test("alkanes: a wrong name is corrected", async () => {
  await open("alkanes");
  await retype("main input[type=text]", "4-methylpentane");
  await expectText("2-methylpentane");
});

test("cables: a drawer is solved", async () => {
  await open("cables?box=own&view=solve&example=drawer");
  await expectText("One strand uses");
});

test("every panel opens with the host gone", async () => {
  await open("atlas");
  const isKept = "return navigator.serviceWorker.controller?.state === 'activated'";
  await driver.wait(() => driver.executeScript(isKept), PATIENCE_MS);
  await driver.executeAsyncScript("indexedDB.deleteDatabase('petak').onsuccess = () => arguments[0]()");
  await driver.navigate().refresh();
  host.close();
  for (const [path, text] of Object.entries(PANELS)) {
    await open(path);
    await expectText(text);
  }
});
