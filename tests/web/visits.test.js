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
  table.site.touchIndex();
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

/** The browser reports each request that fails. @param {Table} table */
const expectFailedRequests = (table) => (table.errors = table.errors.filter((error) => !/Failed to load resource|fetching the script/.test(error)));

/** Waits until the copy has been brought up to date. @param {Table} table */
const copyIsWhole = (table) => eventually(async () => assert.ok(await table.page.evaluate(async () => Boolean(await caches.match("checked.json")))));

test("a visit to a site that has not changed asks only for the index and the worker", async (t) => {
  const table = await returningVisitor(t);
  await eventually(async () => assert.ok(await table.page.evaluate(async () => Boolean(await caches.match("assets/locales/en.ftl")))));
  table.site.asked.length = 0;
  await table.visit(QUERY);
  await eventually(async () => assert.ok(table.site.asked.includes("assets/index.json")));
  await sleep(2000);
  assert.deepEqual(table.site.asked.filter((file) => !/^(assets\/index.json|offline.js|game-\w+\/xz.js)$/.test(file)), []);
});

test("a refusal replaces no good file, and a broken copy is mended", async (t) => {
  const table = await returningVisitor(t);
  table.site.touchIndex();
  table.site.refuses = (file) => file.startsWith("fonts/");
  table.site.asked.length = 0;
  await table.visit(QUERY);
  await eventually(async () => assert.ok(table.site.asked.includes("fonts/latin.ttf")));
  await table.visit(QUERY);
  await table.findBoard(8, 4);

  table.site.refuses = () => false;
  const wasm = `${table.site.version}/game.wasm`;
  await table.page.evaluate(async (wasm) => (await caches.open((await caches.keys())[0])).put(wasm, new Response("broken")), wasm);
  await table.page.reload({ waitUntil: "commit" });
  await table.page.locator("#message").getByText("could not be downloaded").waitFor();
  await eventually(async () => assert.ok(await table.page.evaluate(async (wasm) => ((await (await caches.match(wasm))?.blob())?.size ?? 0) > 1e6, wasm)));
  await table.reload();
  expectFailedRequests(table);
});

test("a copy that was cleared is made again, and a host that hangs gets a message", async (t) => {
  const table = await returningVisitor(t);
  const clear = () => table.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await clear();
  await table.visit(QUERY);
  await copyIsWhole(table);
  table.site.hangsOn = () => true;
  await table.visit(QUERY);
  await table.findBoard(8, 4);

  await clear();
  for (const [ending, message] of [["main.js", "#stuck"], [".xz", "#message"]]) {
    table.site.hangsOn = (file) => file.endsWith(ending);
    await table.page.goto(table.site.url, { waitUntil: "commit" });
    await table.page.locator(message).getByText("could not be downloaded").waitFor();
  }
  expectFailedRequests(table);
});

test("a new version is offered, and one press switches to it with the game kept", async (t) => {
  const table = await returningVisitor(t);
  const old = table.site.version;
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.expect(picture());
  table.site.publish("game-newer");
  await table.reload();
  assert.equal(await versionRunning(table), old);
  await table.hear(/A new version/);

  await table.tabTo("Update");
  await table.page.keyboard.press("Enter");
  await eventually(async () => assert.equal(await versionRunning(table), "game-newer"));
  await table.playable();
  await table.page.keyboard.press("p");
  await table.expect(picture());
  await eventually(async () => assert.equal((await table.page.evaluate(() => caches.keys())).length, 1));
  expectFailedRequests(table);
});

test("a language that is refused is named, and comes once the host relents", async (t) => {
  const table = await Table.open(t, browser);
  table.site.refuses = (file) => file.endsWith("de.ftl");
  const message = table.page.waitForEvent("console", { predicate: (line) => line.text().includes("German could not be downloaded"), timeout: 120_000 });
  await table.visit("lang=de");
  await message;
  table.site.refuses = () => false;
  await eventually(async () => assert.equal(await table.page.getAttribute("html", "lang"), "de"));
  await table.reload();
  assert.equal(await table.page.getAttribute("html", "lang"), "de");
  expectFailedRequests(table);
});
