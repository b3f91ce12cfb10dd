// Starts the browsers that Playwright can drive only in builds of its own, through WebDriver.
import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** @typedef {{ driver: import("selenium-webdriver").WebDriver, quit: () => Promise<void> }} Browser */

/**
 * @param {string} program a WebDriver server on PATH
 * @param {(builder: Builder) => Builder} configure
 * @returns {Promise<Browser>}
 */
async function start(program, configure) {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  try {
    await waitForServer(address, 30_000);
    const driver = await configure(new Builder().usingServer(address)).build();
    return { driver, quit: () => driver.quit().finally(() => server.kill()) };
  } catch (error) {
    server.kill();
    throw error;
  }
}

/** @type {Record<string, () => Promise<Browser>>} */
export const BROWSERS = {
  firefox: () => {
    const options = new firefox.Options();
    options.addArguments("-headless");
    options.setBinary(process.env.PETAK_FIREFOX ?? "firefox");
    return start("geckodriver", (builder) => builder.forBrowser("firefox").setFirefoxOptions(options));
  },
  webkit: () =>
    start("WebKitWebDriver", (builder) => builder.withCapabilities({ browserName: "MiniBrowser" })),
};
