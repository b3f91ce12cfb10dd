// The service worker of the first release, as visitors still have it. Only its file list differs.
const FILES = ["./index.html", "./start.js"];
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, and so may another copy of Petak.
const PREFIX = `petak ${worker.registration.scope} `;
const CACHE = `${PREFIX}first`;

worker.addEventListener("install", (event) => {
  // Only the page's own name outlives a release, so only it must bypass the browser's cache.
  const requests = FILES.map(
    (file) => new Request(file, { cache: file.endsWith(".html") ? "no-cache" : "default" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(stale.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

// A new release waits until the user accepts it.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const isPage = event.request.url.split(/[?#]/)[0] === worker.registration.scope;
  const kept = caches.match(isPage ? "./index.html" : event.request, {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
