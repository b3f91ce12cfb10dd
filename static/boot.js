// What must work without WebAssembly: saying that it is missing or did not load, and offering a new release.

/** @param {string} text */
function explain(text) {
  const splash = document.querySelector(".splash [role=status]");
  if (splash) splash.textContent = text;
}

// The smallest module whose one function takes a 128-bit vector.
const SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
if (typeof WebAssembly === "object" && WebAssembly.validate(SIMD)) {
  const failed = () => explain("Petak could not be loaded. Check the connection, and reload the page.");
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", failed);
} else {
  explain(
    "This browser cannot run Petak. It needs WebAssembly with SIMD: Chrome 91, Firefox 114, Safari 16.4 or later.",
  );
}

async function keepOffline() {
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  const offer = () => {
    const [banner, waiting] = [document.getElementById("update"), registration.waiting];
    if (!banner || !waiting || !registration.active) return;
    banner.hidden = false;
    banner.querySelector("button")?.addEventListener("click", () => waiting.postMessage("accept"));
    // The old release's files are gone once the new one takes over, in every tab.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  };
  offer();
  registration.addEventListener("updatefound", () =>
    registration.installing?.addEventListener("statechange", offer),
  );
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

// Only a finished site names its worker's folder; `trunk serve` must never be cached.
if (document.querySelector("meta[name=worker-folder]") && "serviceWorker" in navigator) {
  // Without a service worker the page still runs, though not offline.
  addEventListener("load", () => keepOffline().catch(() => {}));
}
