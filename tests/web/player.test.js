// The player's data and the screen reader's view, in the real dist/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { QUERY, SAFE, picture } from "./board.js";
import { launchChromium } from "./browsers.js";
import { eventually } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

/** Visits afresh, and tabs to a button under "Share and files". @type {(table: Table, name: string) => Promise<void>} */
async function reachInFiles(table, name) {
  await table.visit("");
  await table.press("Escape");
  await table.tabTo("Share and files");
  await table.press("Enter");
  await table.tabTo(name);
}

/** @type {(speech: string) => number[]} */
const place = (speech) => (speech.match(/column (\d+), row (\d+)/) ?? []).slice(1).map(Number);

/** Asks for hints until one names a safe tile, walks there, and opens it. @param {Table} table */
async function followHint(table) {
  let [column, row] = place(await table.press("r"));
  let safe;
  for (let page = 0; !safe; page++) {
    assert.ok(page < 40, "no page names a safe tile");
    safe = (await table.press("h")).match(/the tiles? at ([\d\s,;a-z]+?) (is|are) safe\.$/m)?.[1];
  }
  const [toColumn, toRow] = place(safe);
  while (column !== toColumn || row !== toRow) {
    const key = column < toColumn ? "Right" : column > toColumn ? "Left" : row < toRow ? "Down" : "Up";
    [column, row] = place(await table.press(`Arrow${key}`));
  }
  assert.match(await table.press("r"), /^column \d+, row \d+: hidden\n/);
  return table.press("Space");
}

test("a whole game is won from the live region alone", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit("width=6&height=5&mines=5&mode=no-guess&seed=3");
  let speech = await table.press("Space");
  for (let moves = 0; !speech.includes("You cleared the board!"); moves++) {
    assert.ok(moves < 30 && !speech.includes("You hit a mine"), speech);
    speech = await followHint(table);
  }
});

test("a puzzle is solved with hints, and the rating that they cost outlasts a reload", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit("");
  await table.choose("Train", "Puzzles");
  await table.hear(/certain to be safe/);
  for (let moves = 0, speech = ""; !speech.includes("Solved."); moves++) {
    assert.ok(moves < 30, speech);
    speech = await followHint(table);
    assert.match(speech, /Right\.|Solved\./);
  }
  await table.visit("");
  await table.choose("Train");
  await table.tabTo("Puzzles");
  const speech = await table.hear(/rating: \d+/);
  assert.ok(Number(speech.match(/rating: (\d+)/)?.[1]) < 800, speech);
});

test("a game survives a reload, is kept with its replay, and moves to another browser", async (t) => {
  const table = await Table.open(t, browser);
  await table.page.addInitScript(() => void (navigator.storage.persist = async () => Boolean(performance.mark("persist"))));
  await table.visit(QUERY);
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.click(3, 0, "right");
  await table.expect(picture({ "3,0": "flag" }));
  await table.reload();
  await table.page.keyboard.press("p");
  await table.expect(picture({ "3,0": "flag" }));
  assert.equal(await table.page.evaluate(() => performance.getEntriesByName("persist").length), 0);
  for (const [x, y] of SAFE) await table.click(x, y);
  await table.marked("persist");
  await eventually(async () => assert.match((await table.stored("history")).join(), /"won":true/));
  assert.deepEqual(await table.stored("saves"), []);

  await reachInFiles(table, "Export everything");
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.page.keyboard.press("Enter")]);
  const buffer = readFileSync(await download.path());
  assert.match(buffer.toString(), /"replay":"minesweeper game 3/);

  const other = await Table.open(t, browser);
  await reachInFiles(other, "Import");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.page.keyboard.press("Enter")]);
  await chooser.setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
  await other.hear(/Imported 1 new game/);

  await other.visit("");
  await other.press("Escape");
  await other.tabTo("Statistics");
  await other.press("Enter");
  await other.tabTo("Won ·");
  await other.page.keyboard.press("Enter");
  await other.findBoard(8, 4);
});

test("two tabs keep both their games, and full storage only gives a message", async (t) => {
  const first = await Table.open(t, browser);
  const second = new Table(await first.page.context().newPage(), first.site, 1);
  for (const table of [first, second]) {
    await table.page.bringToFront();
    await table.visit("mode=opening&mines=1&seed=1");
    await table.page.keyboard.press("Space");
    await table.hear(/Opened/);
    await eventually(async () => assert.equal((await table.stored("history")).length, table === first ? 1 : 2));
  }
  await second.visit(QUERY);
  await second.findBoard(8, 4);
  // The last result is kept until a new board replaces it, which makes room.
  await eventually(async () => assert.equal((await second.stored("showing")).length, 1));
  await second.page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`filler ${n}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const message = second.page.waitForEvent("console", { predicate: (line) => line.text().includes("the storage is full"), timeout: 120_000 });
  await second.click(1, 1);
  await message;
  await second.expect(picture());
  assert.deepEqual(second.errors, []);
});

test("a shared link opens its board, and a million tiles play", async (t) => {
  const table = await Table.open(t, browser, { viewport: { width: 900, height: 1100 } });
  await table.visit("board=ms1-ABAAEACIEQELCDFYAgSCQAJAAgAACAAASAAQApEAdCwAAQAAAgwt0w");
  await table.findBoard(16, 16);
  assert.match(await table.press("Space"), /column 9, row 9: 0/);
  await table.visit("width=1000&height=1000&mines=150000&mode=no-guess");
  await table.page.keyboard.press("Space");
  await table.hear(/Opened \d+ tiles\ncolumn 501, row 501: 0/);
  assert.match(await table.press("h"), /^Look at the number/m);
});

test("a reload of the daily board's link brings its game back", async (t) => {
  const table = await Table.open(t, browser, { viewport: { width: 900, height: 1100 } });
  await table.visit("daily");
  await table.page.keyboard.press("Space");
  await table.hear(/Opened \d+ tiles/);
  await eventually(async () => assert.match((await table.stored("saves")).join(), /"ranked":true/));
  await table.reload();
  await table.page.keyboard.press("p");
  await table.findBoard(16, 16);
  assert.match(await table.press("r"), /^column 9, row 9: 0/);
  assert.match((await table.stored("saves")).join(), /"ranked":true/);
});
