// A static server on this machine only, for trying dist/ and for the tests.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".xz": "application/x-xz",
  ".webmanifest": "application/manifest+json",
};

/** @typedef {(response: import("node:http").ServerResponse, body: Buffer, file: string) => void} Send */

/**
 * @param {string} folder
 * @param {string} prefix the path to serve it under, beginning and ending with a slash
 * @param {number} port 0 for any free one
 * @param {Send} send finishes a response, which lets a test stand in for the network
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(folder, prefix, port, send = (response, body) => response.end(body)) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
      if (!path.startsWith(prefix)) throw new Error("outside the folder");
      // Normalising from a root drops any `..` that would climb out of the folder.
      const file = join(folder, normalize(`/${path.slice(prefix.length) || "index.html"}`));
      const body = await readFile(file);
      send(response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream"), body, file);
    } catch {
      response.writeHead(404).end();
    }
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${prefix}`, close });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serve("dist", "/", Number(process.env.PORT ?? 8080));
  console.log(`Serving dist/ at ${url} (Ctrl+C stops it)`);
}
