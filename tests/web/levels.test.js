// A whole level, from the map to its mark, by mouse and by touch, checked from pixels.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { after, test } from "node:test";
import { QUERY } from "./board.js";
import { launchChromium } from "./browsers.js";
import { eventually } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

const LEVEL = "tests/fixtures/two-steps-level.txt";
const AT_THE_START = "hidden hidden hidden hidden hidden / hidden hidden hidden hidden hidden / 1 1 2 1 1";
const HALF_DONE = "hidden hidden hidden hidden hidden / 1 hidden 3 hidden 1 / 1 1 2 1 1";
const CLEARED = "1 2 flag 2 1 / 1 flag 3 flag 1 / 1 1 2 1 1";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** @param {Table} table */
async function openMap(table) {
  await table.choose("Levels");
  // The levels may still be on their way, and this is said once they have come.
  await table.hear(/World 1/);
}

/** @param {Table} table */
async function playFirstLevel(table) {
  await openMap(table);
  await table.tabTo("Level 1-01");
  await table.page.keyboard.press("Enter");
  await table.findBoard(5, 3);
  await table.expect(AT_THE_START);
}

/**
 * Clicks or taps the tiles in these `columns` of row `y`.
 * @type {(table: Table, isTouch: boolean, y: number, columns: number[]) => Promise<void>}
 */
async function pressTiles(table, isTouch, y, columns) {
  const { keyboard, mouse, touchscreen } = table.page;
  // After a key, the next click is not taken for half of a double click on a board that has moved.
  await keyboard.press("F9");
  for (const x of columns) {
    if (isTouch) await touchscreen.tap(...table.centre(x, y));
    else await table.click(x, y);
  }
  // Pointing at a number may outline its neighbours, which hides the red lines that the board is found by.
  if (!isTouch) await mouse.move(0, 0);
}

/** Waits until the browser's storage holds this text. @type {(table: Table, pattern: RegExp) => Promise<void>} */
const awaitStored = (table, pattern) => eventually(async () => assert.match((await table.stored("")).join("\n"), pattern));

test("a level is chosen on the map, and cleared by mouse after a mistake", async (t) => {
  const table = await Table.open(t, browser);
  cpSync(LEVEL, table.site.path("assets/levels/1-01.txt"));
  await table.visit(QUERY);
  await playFirstLevel(table);

  // This tile is safe, but nothing proves that yet.
  await pressTiles(table, false, 0, [0]);
  await table.hear(/do not prove that tile safe/);
  await pressTiles(table, false, 1, [0, 2, 4]);
  await table.expect(HALF_DONE);
  await pressTiles(table, false, 0, [0, 1, 3, 4]);
  await table.expect(CLEARED);
  await table.hear(/Level 1-01 · Cleared · 1 mistake/);
});

test("a level is perfect by touch on a phone, and the map shows that after a reload", async (t) => {
  const table = await Table.open(t, browser, PHONE);
  cpSync(LEVEL, table.site.path("assets/levels/1-01.txt"));
  await table.visit(QUERY);
  await playFirstLevel(table);

  await pressTiles(table, true, 1, [0, 2, 4]);
  await table.expect(HALF_DONE);
  await pressTiles(table, true, 0, [0, 1, 3, 4]);
  await table.expect(CLEARED);
  await awaitStored(table, /1-01.*perfect/);

  await table.reload();
  await openMap(table);
  await table.tabTo("Level 1-01 · Perfect");
});
