// Storage that a browser closes, refuses or gives no locks for, in the real dist/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { QUERY, picture } from "./board.js";
import { launchChromium } from "./browsers.js";
import { eventually } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

const WON_AT_ONCE = "mode=opening&mines=1&seed=1";

/** @param {Table} table */
async function exportAll(table) {
  await table.choose("Share and files");
  await table.tabTo("Export everything");
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.page.keyboard.press("Enter")]);
  return readFileSync(await download.path(), "utf8");
}

test("an export has its replays after the database was closed, and says so if it cannot get them", async (t) => {
  const table = await Table.open(t, browser);
  await table.page.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (/** @type {Parameters<typeof transaction>} */ ...given) {
      addEventListener("close-databases", () => this.close());
      return transaction.apply(this, given);
    };
  });
  await table.visit(WON_AT_ONCE);
  await table.press("Space");
  await eventually(async () => assert.deepEqual([(await table.stored("history")).length, await table.stored("replays")], [1, []]));

  await table.page.evaluate(() => dispatchEvent(new Event("close-databases")));
  assert.match(await exportAll(table), /"replay":"minesweeper game/);
  await table.hear(/^Saved as/);

  await table.page.evaluate(() => (dispatchEvent(new Event("close-databases")), (indexedDB.open = () => { throw new Error("gone"); })));
  await table.page.keyboard.press("Enter");
  await table.hear(/incomplete\. One game's replay is missing/);
});

test("with no locks, two tabs keep both their games, and a later visit has them both", async (t) => {
  const first = await Table.open(t, browser);
  await first.page.context().addInitScript(() => Object.defineProperty(navigator, "locks", { value: undefined }));
  const second = new Table(await first.page.context().newPage(), first.site, 1);
  for (const table of [first, second]) {
    await table.page.bringToFront();
    await table.visit("level=expert");
    await table.page.keyboard.press("Space");
    await table.hear(/Opened/);
  }
  await eventually(async () => assert.equal((await first.stored("saves")).length, 2));

  // As if the first had slept so long that another tab took its place.
  await second.page.evaluate(() => localStorage.setItem("minesweeper/leases/0", `another ${Date.now()}`));
  await first.page.bringToFront();
  for (const key of ["p", "p"]) await first.page.keyboard.press(key);
  await eventually(async () => assert.equal((await first.stored("saves")).length, 3));

  await second.page.goto("about:blank");
  await first.visit("");
  await eventually(async () => assert.equal((await first.stored("left")).length, 1));
});

test("a browser that will not keep the history is spoken of once, and unsaved data holds the tab", async (t) => {
  const table = await Table.open(t, browser);
  await table.page.addInitScript(() => void (navigator.storage.persist = async () => false));
  await table.visit(WON_AT_ONCE);
  await table.press("Space");
  assert.match(await table.press("F2"), /Safari does so after a week/);
  await eventually(async () => assert.match((await table.stored("settings")).join(), /told_of_eviction = true/));

  const holdsTheTab = () => table.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await table.visit(QUERY);
  assert.equal(await holdsTheTab(), false);
  await table.page.evaluate(() => (Storage.prototype.setItem = () => { throw new Error("full"); }));
  await table.page.keyboard.press("Space");
  await eventually(async () => assert.ok(await holdsTheTab()));
});

test("a reload comes back to the analysis board with its picture, which takes no room in localStorage", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit(QUERY);
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.expect(picture());
  const buffer = await table.page.screenshot();
  await table.choose("Analyse");
  await table.tabTo("Open a file");
  const [chooser] = await Promise.all([table.page.waitForEvent("filechooser"), table.page.keyboard.press("Enter")]);
  await chooser.setFiles({ name: "shot.png", mimeType: "image/png", buffer });
  await table.hear(/The picture was read/);
  await eventually(async () => assert.match((await table.stored("analysis")).join(), /"is_in_front":true/));
  assert.deepEqual(await table.stored("pictures"), []);

  await table.settle();
  await table.reload();
  await table.tabTo("Screenshot");
});
