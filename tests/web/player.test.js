// The player's data and the screen reader's view, in the real dist/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { QUERY, SAFE, picture } from "./board.js";
import { Table, eventually, launchBrowser } from "./table.js";

const browser = await launchBrowser();
after(() => browser.close());

/** Waits until the live region says something that matches. @type {(table: Table, pattern: RegExp) => Promise<string>} */
const hear = (table, pattern) =>
  eventually(async () => {
    const speech = (await table.page.textContent("#announcer")) ?? "";
    assert.match(speech, pattern);
    return speech;
  });

/** Presses a key, and gives what is then announced. @type {(table: Table, key: string) => Promise<string>} */
async function press(table, key) {
  const announcer = table.page.locator("#announcer");
  await announcer.evaluate((element) => element.replaceChildren());
  await table.page.keyboard.press(key);
  await table.page.waitForFunction(() => document.getElementById("announcer")?.textContent);
  return ((await announcer.textContent()) ?? "").trim();
}

/** Tabs to the control with this name. @type {(table: Table, name: string) => Promise<void>} */
async function tabTo(table, name) {
  for (let tries = 0; !(await press(table, "Tab")).startsWith(name); tries++) assert.ok(tries < 30, `no ${name}`);
}

/** Visits afresh, and tabs to a button under "Share and files". @type {(table: Table, name: string) => Promise<void>} */
async function reachInFiles(table, name) {
  await table.visit("");
  await press(table, "Escape");
  await tabTo(table, "Share and files");
  await press(table, "Enter");
  await tabTo(table, name);
}

/** @type {(table: Table, folder: string) => Promise<string[]>} */
const stored = (table, folder) =>
  table.page.evaluate((start) => Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(start) ? [text] : [])), `minesweeper/${folder}`);

test("a whole game is won from the live region alone", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit("width=6&height=5&mines=5&mode=no-guess&seed=3");
  /** @type {(speech: string) => number[]} */
  const place = (speech) => (speech.match(/column (\d+), row (\d+)/) ?? []).slice(1).map(Number);
  let speech = await press(table, "Space");
  let [column, row] = place(speech);
  for (let moves = 0; !speech.includes("You cleared the board!"); moves++) {
    assert.ok(moves < 30 && !speech.includes("You hit a mine"), speech);
    do speech = await press(table, "h");
    while (!/ safe\.\n/.test(speech));
    const [toColumn, toRow] = place(speech);
    while (column !== toColumn || row !== toRow) {
      const key = column < toColumn ? "Right" : column > toColumn ? "Left" : row < toRow ? "Down" : "Up";
      [column, row] = place(await press(table, `Arrow${key}`));
    }
    assert.match(await press(table, "r"), /^column \d+, row \d+: hidden\n/);
    speech = await press(table, "Space");
  }
});

test("a game survives a reload, is kept with its replay, and moves to another browser", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit(QUERY);
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.click(3, 0, "right");
  await table.expect(picture({ "3,0": "flag" }));
  await table.page.reload();
  await table.page.locator("#cover").waitFor({ state: "hidden", timeout: 120_000 });
  await table.page.keyboard.press("p");
  await table.expect(picture({ "3,0": "flag" }));
  for (const [x, y] of SAFE) await table.click(x, y);
  await eventually(async () => assert.match((await stored(table, "history")).join(), /"won":true/));
  assert.deepEqual(await stored(table, "saves"), []);

  await reachInFiles(table, "Export everything");
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.page.keyboard.press("Enter")]);
  const buffer = readFileSync(await download.path());
  assert.match(buffer.toString(), /"replay":"minesweeper game 1/);

  const other = await Table.open(t, browser);
  await reachInFiles(other, "Import");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.page.keyboard.press("Enter")]);
  await chooser.setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
  await hear(other, /Imported 1 new game/);

  await other.visit("");
  await press(other, "Escape");
  await tabTo(other, "Statistics");
  await press(other, "Enter");
  await tabTo(other, "Won");
  await other.page.keyboard.press("Enter");
  await other.findBoard(8, 4);
});

test("two tabs keep both their games, and full storage only gives a message", async (t) => {
  const first = await Table.open(t, browser);
  const second = new Table(await first.page.context().newPage(), first.server, first.folder, 1);
  for (const table of [first, second]) {
    await table.page.bringToFront();
    await table.visit("mode=opening&mines=1&seed=1");
    await table.page.keyboard.press("Space");
    await hear(table, /Opened/);
    await eventually(async () => assert.equal((await stored(table, "history")).length, table === first ? 1 : 2));
  }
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
  await second.visit(QUERY);
  await second.findBoard(8, 4);
  await second.click(1, 1);
  await message;
  await second.expect(picture());
  assert.deepEqual(second.errors, []);
});

test("a shared link opens its board, and a million tiles play", async (t) => {
  const table = await Table.open(t, browser, { viewport: { width: 900, height: 1100 } });
  await table.visit("board=ms1-ABAAEACIEQELCDFYAgSCQAJAAgAACAAASAAQApEAdCwAAQAAAgwt0w");
  await table.findBoard(16, 16);
  assert.match(await press(table, "Space"), /column 9, row 9: 0/);
  await table.visit("width=1000&height=1000&mines=150000&mode=no-guess");
  await table.page.keyboard.press("Space");
  await hear(table, /Opened \d+ tiles\ncolumn 501, row 501: 0/);
  assert.match(await press(table, "h"), /^Look at the marked/);
});

test("a reload of the daily board's link brings its game back", async (t) => {
  const table = await Table.open(t, browser, { viewport: { width: 900, height: 1100 } });
  await table.visit("daily");
  await table.page.keyboard.press("Space");
  await hear(table, /Opened \d+ tiles/);
  await eventually(async () => assert.match((await stored(table, "saves")).join(), /"ranked":true/));
  await table.page.reload();
  await table.page.locator("#cover").waitFor({ state: "hidden", timeout: 120_000 });
  await table.page.keyboard.press("p");
  await table.findBoard(16, 16);
  assert.match(await press(table, "r"), /^column 9, row 9: 0/);
  assert.match((await stored(table, "saves")).join(), /"ranked":true/);
});
