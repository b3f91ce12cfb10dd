// A small static host for tests and benchmarks. It serves a built site under a sub-path, and can be
// given the habits of real hosts.
import { createHash } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { slowLine } from "./line.mjs";

const SUB_PATH = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The built site, unless a setting names another. */
export const DIST = process.env.PETAK_DIST ?? "dist";

export const launchOptions = {
  executablePath: process.env.PETAK_BROWSER,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

/**
 * @typedef {object} Habits
 * @property {boolean} [redirectsIndex] answers `index.html` with a redirect to its folder
 * @property {boolean} [fallsBackToIndex] answers a missing file with the page, and status 200
 * @property {string} [wasmType] the media type that it gives to `.wasm`
 * @property {boolean} [letsBrowsersCache] for ten minutes
 * @property {boolean} [hasSharedCache] repeats its first answer for each address, as a CDN does
 * @property {string} [addsToPage] markup that it puts in every page
 * @property {boolean} [compresses] with gzip
 * @property {import("./line.mjs").Line} [line] the speed of the visitor's connection
 *
 * @typedef {{ status: number, headers: Record<string, string>, body?: Buffer }} Reply
 *
 * @typedef {object} Host
 * @property {string} url
 * @property {string[]} requests the addresses asked for so far, below the sub-path
 * @property {(folder: string) => void} publish serves another folder from now on
 * @property {(file: string) => void} expire takes a file out of the shared cache, as ten minutes would
 * @property {(ending: string) => () => void} hold delays replies for such addresses, until its result is called
 * @property {() => void} close
 */

/**
 * @param {string} folder
 * @param {Habits} habits
 * @param {string} address
 * @returns {Reply}
 */
function replyTo(folder, habits, address) {
  const { pathname } = new URL(address, "http://host");
  if (!pathname.startsWith(SUB_PATH)) return { status: 404, headers: {} };
  let name = pathname.slice(SUB_PATH.length);
  if (habits.redirectsIndex && name === "index.html") return { status: 308, headers: { Location: SUB_PATH } };
  const isMissing = !existsSync(join(folder, name));
  if (isMissing && !habits.fallsBackToIndex) return { status: 404, headers: {} };
  if (isMissing || name === "") name = "index.html";

  let body = readFileSync(join(folder, name));
  if (habits.addsToPage && name === "index.html") body = Buffer.from(body + habits.addsToPage);
  /** @type {Record<string, string>} */
  const headers = {
    "Content-Type": (name.endsWith(".wasm") && habits.wasmType) || TYPES[extname(name)],
    "Cache-Control": habits.letsBrowsersCache ? "max-age=600" : "no-cache",
    ETag: `"${createHash("sha1").update(body).digest("hex")}"`,
  };
  if (!habits.compresses) return { status: 200, headers, body };
  return { status: 200, headers: { ...headers, "Content-Encoding": "gzip" }, body: gzipSync(body) };
}

/**
 * @param {string} folder
 * @param {Habits} habits
 * @returns {Promise<Host>}
 */
export async function serve(folder = DIST, habits = {}) {
  /** @type {Map<string, Reply>} */
  const sharedCache = new Map();
  /** @type {string[]} */
  const requests = [];
  /** @type {Map<string, Promise<unknown>>} */
  const held = new Map();
  const sendSlowly = habits.line && slowLine(habits.line);
  const server = createServer(async ({ url = "", headers }, response) => {
    requests.push(url.slice(SUB_PATH.length));
    for (const [ending, released] of held) if (url.endsWith(ending)) await released;
    const reply = sharedCache.get(url) ?? replyTo(folder, habits, url);
    if (habits.hasSharedCache) sharedCache.set(url, reply);
    const isKnown = reply.status === 200 && headers["if-none-match"] === reply.headers.ETag;
    const body = isKnown ? undefined : reply.body;
    response.writeHead(isKnown ? 304 : reply.status, reply.headers);
    if (sendSlowly) await sendSlowly(response, body);
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    requests,
    publish: (next) => {
      folder = next;
    },
    expire: (file) => sharedCache.delete(SUB_PATH + file),
    hold: (ending) => {
      const gate = new EventEmitter();
      held.set(ending, once(gate, "open"));
      return () => gate.emit("open");
    },
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
