// A host like GitHub Pages, with gzip and ten minutes of caching, at the end of a slow line.

import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { serve } from "../../web/build/serve.js";

/** 10 Mbit/s, shared by all connections. */
export const BYTES_PER_MS = 1250;
const PACKET = 16_384;
/** Timers run late, so a line that is in use may catch up by this much. */
const SLACK_MS = 10;

/** @type {Map<string, { packed: Buffer, tag: string }>} */
const prepared = new Map();

/** @param {string} folder */
export async function openLine(folder) {
  const line = { hangs: false, sent: /** @type {{ at: number, bytes: number }[]} */ ([]) };
  let freeAt = 0;
  const server = await serve(folder, "/", 0, async (response, body, file) => {
    if (line.hangs) return;
    const { packed, tag } = prepared.get(file) ?? { packed: gzipSync(body), tag: `"${createHash("sha1").update(body).digest("hex")}"` };
    prepared.set(file, { packed, tag });
    response.setHeader("etag", tag).setHeader("cache-control", "max-age=600");
    if (response.req.headers["if-none-match"] === tag) return void response.writeHead(304).end();
    response.writeHead(200, { "content-encoding": "gzip", "content-length": packed.length });
    for (let start = 0; start < packed.length && !response.destroyed; start += PACKET) {
      const packet = packed.subarray(start, start + PACKET);
      freeAt = Math.max(freeAt, Date.now() - SLACK_MS) + packet.length / BYTES_PER_MS;
      if (freeAt > Date.now()) await sleep(freeAt - Date.now());
      response.write(packet);
      line.sent.push({ at: Date.now(), bytes: packet.length });
    }
    response.end();
  });
  return Object.assign(line, server);
}
