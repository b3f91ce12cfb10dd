// Keeps one release whole, for use offline. `scripts/finish-site` fills in these three.
const RELEASE = "RELEASE";
/** @type {Record<string, string>} Each script, style sheet and module, with its SHA-256. */
const CODE = { CODE: "" };
/** Icons and the manifest, which some hosts compress anew, and some refuse to serve. */
const EXTRAS = ["EXTRAS"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = "./index.html";
// Other sites may share this origin, and so may another copy of Petak.
const PREFIX = `petak ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * An address of the file that no cache between here and the host has seen.
 * @param {string} file
 */
const uncached = (file) => `${file.split("?")[0]}?${Date.now()}`;

/** @param {string} address */
function isPageAddress(address) {
  const { scope } = worker.registration;
  return [scope, new URL(PAGE, scope).href].includes(address.split(/[?#]/)[0]);
}

/** @param {Response} reply */
const isHtml = (reply) => reply.headers.get("Content-Type")?.startsWith("text/html") ?? false;

/** @param {Response} reply */
async function sha256(reply) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The first of the addresses that gives the right file. Status 200 proves nothing: hosts answer with
 * an old release, or with the page in place of a missing file.
 * @param {string[]} addresses
 * @param {(reply: Response) => Promise<boolean>} isRight
 */
async function download(addresses, isRight) {
  for (const address of addresses) {
    const reply = await fetch(address);
    if (reply.ok && (await isRight(reply.clone()))) {
      const headers = new Headers(reply.headers);
      if (address.includes(".wasm")) headers.set("Content-Type", "application/wasm");
      // A copy, since a browser refuses to navigate to a reply that came by a redirect.
      return new Response(await reply.blob(), { headers });
    }
  }
  throw new Error(`The host does not have ${addresses[0]} of ${RELEASE}.`);
}

/** @param {string} file */
function downloadFile(file) {
  if (file === PAGE) {
    // Some hosts add to the page, so it is known by the release that it names.
    return download([uncached("./"), uncached(PAGE)], async (page) => (await page.text()).includes(RELEASE));
  }
  return download([file, uncached(file)], async (reply) =>
    file in CODE ? (await sha256(reply)) === CODE[file] : !isHtml(reply),
  );
}

/** The page and its code are all or nothing. If that fails, the next visit tries again. */
async function keepRelease() {
  const files = [PAGE, ...Object.keys(CODE)];
  const replies = await Promise.all(files.map(downloadFile));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, replies[index])));
  await Promise.allSettled(EXTRAS.map(async (file) => cache.put(file, await downloadFile(file))));
}

const otherCacheNames = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

const otherCaches = async () => Promise.all((await otherCacheNames()).map((name) => caches.open(name)));

/**
 * Whether the page in a cache can be opened, and has its own code beside it.
 * @param {Cache} cache
 */
async function isWhole(cache) {
  const page = await cache.match(PAGE, { ignoreVary: true });
  if (!page || page.redirected) return false;
  const links = (await page.text()).matchAll(/(?:href|src)="(\.\/[^"]+\.(?:css|js|wasm))"/g);
  const linked = await Promise.all(Array.from(links, ([, file]) => cache.match(file, { ignoreVary: true })));
  return linked.every(Boolean) && (await cache.matchAll()).filter(isHtml).length <= 1;
}

/**
 * The service worker of the first release kept whatever the host sent, and a visitor whose page does not
 * open cannot accept an update. With that page taken away, it asks the host at the next reload.
 */
async function dropBrokenPages() {
  const broken = [];
  for (const cache of await otherCaches()) {
    if (await isWhole(cache)) continue;
    await cache.delete(PAGE, { ignoreVary: true });
    broken.push(cache);
  }
  return broken;
}

/**
 * Makes the service worker that is in charge serve this release, by putting it in that one's cache.
 * A browser may take half a minute to change workers, and does not while another tab holds on.
 * @param {Cache} cache
 */
async function copyReleaseTo(cache) {
  const own = await caches.open(CACHE);
  for (const file of [...Object.keys(CODE), PAGE]) {
    const reply = await own.match(file, { ignoreVary: true });
    if (reply) await cache.put(file, reply);
  }
}

async function install() {
  const broken = await dropBrokenPages();
  await keepRelease();
  await Promise.all(broken.map(copyReleaseTo));
}

async function accept() {
  await Promise.all((await otherCaches()).map(copyReleaseTo));
  for (const tab of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (isPageAddress(tab.url)) tab.postMessage({ petakRelease: RELEASE, isAccepted: true });
  }
  worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  const takeOver = async () => {
    await Promise.all((await otherCacheNames()).map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(takeOver());
});

// A new release waits until the user accepts it. The pages of every earlier release say "accept".
worker.addEventListener("message", (event) => {
  if (event.data === "accept") event.waitUntil(accept());
  if (event.data === "identify") event.source?.postMessage({ petakRelease: RELEASE });
});

worker.addEventListener("fetch", (event) => {
  const isPage = event.request.mode === "navigate" && isPageAddress(event.request.url);
  const kept = caches.match(isPage ? PAGE : event.request, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((reply) => reply ?? fetch(event.request)));
});
