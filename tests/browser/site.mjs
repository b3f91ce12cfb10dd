// Serves the release build under a sub-path, as a static host would, for tests and benchmarks.
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/some/folder/";

export const launchOptions = {
  executablePath: process.env.PETAK_BROWSER,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

/**
 * @param {string} folder
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder = "dist") {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUB_PATH)) {
      request.url = request.url.slice(SUB_PATH.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close };
}
