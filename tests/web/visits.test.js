// Later visits: the offline copy, swapped files and new versions.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { setTimeout as sleep } from "node:timers/promises";
import { QUERY, picture } from "./board.js";
import { launchChromium } from "./browsers.js";
import { eventually, wholeTile } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

/** A visitor whose browser has its copy of the game. @param {import("node:test").TestContext} t */
async function returningVisitor(t) {
  const table = await Table.open(t, browser);
  await table.visit(QUERY);
  await table.copied();
  return table;
}

/** @param {Table} table */
const versionRunning = (table) => table.page.evaluate(() => document.querySelector("script")?.getAttribute("src")?.split("/")[0]);

test("a swapped sprite and an edited page arrive, and then need no server", async (t) => {
  const table = await returningVisitor(t);
  const [sprite, swapped] = ["assets/themes/teal/hidden.png", PNG.sync.write(wholeTile("question"))];
  writeFileSync(table.site.path(sprite), swapped);
  table.site.edit("index.html", "<body", '<body data-newer="yes"');
  await table.visit(QUERY);
  await eventually(async () => {
    const [size, page] = await table.page.evaluate(async (file) => [(await (await fetch(file)).blob()).size, await (await fetch("./")).text()], sprite);
    assert.equal(size, swapped.length);
    assert.match(String(page), /data-newer/);
  });

  for (const breakServer of [() => (table.site.hangsOn = () => true), table.site.close]) {
    breakServer();
    await table.visit(QUERY);
    await table.findBoard(8, 4);
    await table.click(1, 1);
    await table.expect(picture().replaceAll("hidden", "question"));
    assert.equal(await table.page.getAttribute("body", "data-newer"), "yes");
  }
  // Looking for a new version fails, and the browser says so.
  table.errors = table.errors.filter((error) => !/fetching the script|ERR_CONNECTION|ERR_EMPTY/.test(error));
});

test("a new version waits until no tab runs the old one", async (t) => {
  const first = await returningVisitor(t);
  const old = first.site.version;
  first.site.publish("game-newer");
  await first.visit(QUERY);
  assert.equal(await versionRunning(first), old);
  await eventually(async () => assert.ok(await first.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))));

  const second = new Table(await first.page.context().newPage(), first.site, 1);
  await second.visit(QUERY);
  assert.equal(await versionRunning(second), old);
  await second.page.close();
  assert.deepEqual(second.errors, []);

  // The browser makes the switch a moment after the last tab has left.
  await eventually(async () => {
    await first.page.goto("about:blank");
    await sleep(3000);
    await first.visit(QUERY);
    assert.equal(await versionRunning(first), "game-newer");
  }, 240_000);
  await first.findBoard(8, 4);
  await eventually(async () => assert.equal((await first.page.evaluate(() => caches.keys())).length, 1));
});
