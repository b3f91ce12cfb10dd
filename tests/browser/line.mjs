// A slow connection, made at the host's end. The browser's own throttling is set for one page, and
// would leave its workers and its service worker a line of their own.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{ bitsPerSecond: number, roundTripMs: number }} Line */

const PACKET = 4096;

/**
 * Each reply waits for a round trip, and then all replies share the line packet by packet.
 * @param {Line} line
 */
export function slowLine({ bitsPerSecond, roundTripMs }) {
  let freeAt = 0;
  /**
   * @param {import("node:http").ServerResponse} response
   * @param {Buffer} [body]
   */
  return async (response, body = Buffer.alloc(0)) => {
    await sleep(roundTripMs);
    freeAt = Math.max(freeAt, performance.now());
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      freeAt += (8000 * packet.length) / bitsPerSecond;
      await sleep(Math.max(0, freeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  };
}
