// Chromium without what the oldest browsers in docs/web.md lack.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { QUERY, picture } from "./board.js";
import { launchChromium } from "./browsers.js";
import { eventually } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

/** Runs first in the page, and in its service worker. */
function forgetNewerApis() {
  /** @type {[object | undefined, ...string[]][]} */
  const newer = [
    [globalThis, "OffscreenCanvas", "CompressionStream", "DecompressionStream", "requestIdleCallback"],
    [AbortSignal, "any"],
    [Array, "fromAsync"],
    [Blob.prototype, "bytes"],
    [Map, "groupBy"],
    [Object, "groupBy"],
    [Promise, "withResolvers", "try"],
    [Response, "json"],
    [Response.prototype, "bytes"],
    [URL, "canParse", "parse"],
    [URLSearchParams.prototype, "size"],
    [globalThis.Clipboard?.prototype, "read", "readText"],
    [globalThis.Element?.prototype, "ariaLabel"],
    [globalThis.Navigator?.prototype, "userActivation"],
  ];
  for (const [owner = {}, ...names] of newer) for (const name of names) Reflect.deleteProperty(owner, name);
}

/** @param {import("node:test").TestContext} t */
async function visitor(t) {
  const table = await Table.open(t, browser);
  await table.page.addInitScript(forgetNewerApis);
  table.site.edit("offline.js", "importScripts(", `(${forgetNewerApis})();\nimportScripts(`);
  await table.visit(QUERY);
  return table;
}

test("an old browser gets its offline copy", async (t) => {
  const table = await visitor(t);
  await eventually(async () => assert.ok(await table.page.evaluate(() => Boolean(navigator.serviceWorker.controller)), "no copy"));
  table.site.hangsOn = () => true;
  await table.reload();
  await table.findBoard(8, 4);
});

test("an old browser plays, and reads a WebP", async (t) => {
  const table = await visitor(t);
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.expect(picture());
  await table.page.evaluate(async (png) => {
    const shot = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = Object.assign(document.createElement("canvas"), { width: shot.width, height: shot.height });
    canvas.getContext("2d")?.drawImage(shot, 0, 0);
    const webp = await new Promise((resolve) => canvas.toBlob(resolve, "image/webp"));
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([webp], "shot.webp", { type: "image/webp" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, [...(await table.page.screenshot())]);
  await table.hear(/The picture was read: 8×4/);
});

test("an old browser names the board in the player's language", async (t) => {
  const table = await visitor(t);
  await table.visit("lang=zh-CN");
  assert.equal(await table.page.getAttribute("#game", "aria-label"), "扫雷");
});
