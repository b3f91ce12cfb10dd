// Starts the app and its workers, and does what must work without WebAssembly: says that it is
// missing or did not load, and finds a newer release.
//
// This file keeps its name from one release to the next, so that a page which a cache has kept
// beyond its release still gets a script that can rescue it.

/** The folder of this page's files. Under `trunk serve` there is none, and nothing is cached. */
const release = document.querySelector("meta[name=release]")?.getAttribute("content");
const folder = release ? `./${release}` : ".";

/** The smallest module whose one function takes a 128-bit vector. */
const SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

/** @param {string} text */
function explain(text) {
  const splash = document.querySelector(".splash [role=status]");
  if (splash) splash.textContent = text;
}

const banner = /** @type {HTMLElement} */ (document.getElementById("update"));

/** @param {() => void} accept */
function offerUpdate(accept) {
  const [reload, later] = banner.querySelectorAll("button");
  banner.hidden = false;
  reload.onclick = accept;
  later.onclick = () => {
    banner.hidden = true;
  };
}

/**
 * Asks the host, past every cache, whether it has another release.
 * @returns {Promise<(() => void) | undefined>} the way to open that release
 */
async function findNewerRelease() {
  const page = await fetch(`${location.pathname}?${Date.now()}`, { cache: "no-store" })
    .then((reply) => reply.text())
    .catch(() => "");
  const newest = page.match(/release-[0-9a-f]{16}/)?.[0];
  if (!release || !newest || newest === release || location.search === `?${newest}`) return undefined;
  return () => location.replace(`?${newest}${location.hash}`);
}

/** @param {string} binary */
function newWorker(binary) {
  const worker = new Worker(`${folder}/${binary}_loader.js`, { type: "module" });
  // Without a service worker, a tab that outlives its release finds its workers gone.
  worker.addEventListener("error", async () => {
    const open = navigator.serviceWorker?.controller ? undefined : await findNewerRelease();
    if (open) offerUpdate(open);
  });
  return worker;
}

/**
 * Starts the worker that the link's panel asks first, so that it loads beside the page.
 * @returns {Promise<unknown>} settled once it has loaded or failed
 */
function startEarlyWorker() {
  const panel = location.hash.toLowerCase().match(/^#\/*([a-z]+)/)?.[1] ?? "atlas";
  /** @type {Record<string, string>} */
  const binaries = { atlas: "atlas_worker", endgames: "solver_worker", armies: "engine_worker" };
  const binary = binaries[panel] ?? "worker";
  const worker = newWorker(binary);
  const unclaimed = new Map([[binary, worker]]);
  Object.assign(globalThis, {
    /** @param {string} wanted */
    petakStartWorker(wanted) {
      const early = unclaimed.get(wanted);
      unclaimed.delete(wanted);
      return early ?? newWorker(wanted);
    },
  });
  return new Promise((resolve) => {
    worker.addEventListener("message", resolve, { once: true });
    worker.addEventListener("error", () => resolve(unclaimed.clear()));
    // The page may end it before it has said anything.
    setTimeout(resolve, 10_000);
  });
}

/**
 * Chromium may never finish a load that begins while one service worker takes over from another. A takeover
 * that is held up is not waited for, since the old worker serves the new release too.
 * @param {ServiceWorker} successor
 */
function reloadAfterTakeover(successor) {
  const timer = setTimeout(() => location.reload(), 3000);
  const reloadIfDone = () => {
    if (successor.state !== "activated") return;
    clearTimeout(timer);
    location.reload();
  };
  successor.addEventListener("statechange", reloadIfDone);
  reloadIfDone();
}

function keepOffline() {
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data, source }) => {
    if (!data?.petakRelease || data.petakRelease === release) return;
    // Accepted, here or in another tab: this release's files are about to go.
    if (data.isAccepted) reloadAfterTakeover(/** @type {ServiceWorker} */ (source));
    else if (source === workers.controller) offerUpdate(() => location.reload());
    else offerUpdate(() => source?.postMessage("accept"));
  };
  workers.oncontrollerchange = () => workers.controller?.postMessage("identify");
  const check = async () => {
    const registration = await workers.register("./service-worker.js");
    const askWaiting = () => registration.active && registration.waiting?.postMessage("identify");
    const watchInstalling = () => registration.installing?.addEventListener("statechange", askWaiting);
    askWaiting();
    watchInstalling();
    registration.onupdatefound = watchInstalling;
    return registration;
  };
  // Without a service worker the page still runs, though not offline. So try again when the line is back.
  const checkAgain = () => check().then((registration) => registration.update());
  addEventListener("online", () => checkAgain().catch(console.warn));
  document.addEventListener("visibilitychange", () => checkAgain().catch(console.warn));
  check().catch(console.warn);
}

async function start() {
  const earlyWorker = startEarlyWorker();
  try {
    if (!getComputedStyle(document.body).getPropertyValue("--accent")) throw new Error("No style sheet");
    const app = await import(`${folder}/app.js`);
    await app.default();
    if (location.search === `?${release}`) {
      history.replaceState(history.state, "", location.pathname + location.hash);
    }
  } catch (error) {
    console.error(error);
    explain("Petak could not be loaded. Check the connection, and reload the page.");
    (await findNewerRelease())?.();
    // The browser's cache may hold a bad copy of a file. The service worker checks each, and can do better.
    navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
  }
  // The rest of the site is fetched only now, so that the first answer has the line to itself.
  await earlyWorker;
  if (release && "serviceWorker" in navigator) keepOffline();
}

document.documentElement.dataset.booted = "";
if (typeof WebAssembly === "object" && WebAssembly.validate(SIMD)) {
  start();
} else {
  explain(
    "This browser cannot run Petak. It needs WebAssembly with SIMD, and Chrome 111, Firefox 114, Safari 16.4 or later.",
  );
}
