// Whole games on hexagons and on boards that wrap, by mouse and by touch, checked from pixels.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

/** From a first click at 1,1, this deals mines to the same places on every kind of board. */
const QUERY = "width=4&height=4&mines=3&mode=classic&seed=1";

/** `cleared` is the sprites once the game is won. */
const KINDS = /** @type {const} */ ([
  { name: "hexagons", tiling: "hex", wraps: false, cleared: "1 1 0 0 / flag 1 1 1 / 1 2 2 flag / 1 flag 2 1" },
  { name: "wrapping squares", tiling: "square", wraps: true, cleared: "2 2 1 1 / flag 1 1 2 / 3 2 2 flag / 2 flag 2 1" },
  { name: "wrapping hexagons", tiling: "hex", wraps: true, cleared: "1 2 1 0 / flag 1 1 2 / 2 2 2 flag / 1 flag 2 1" },
]);

const DEVICES = {
  mouse: {},
  touch: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

/** How far below a hexagon's middle a click near its lowest point is, as a share of its width. The point is at 0.58. */
const NEAR_THE_POINT = 0.5;
/** The red in a hidden tile's colour, and in the background's. */
const HIDDEN_RED = 0x5a;
const BACKGROUND_RED = 0xe0;

/** A game that remembers which tiles should be open. */
class Game {
  /** As "x,y". @type {Set<string>} */
  opened = new Set();

  /**
   * @param {Table} table
   * @param {string} cleared the sprites once the game is won
   * @param {boolean} isTouch
   */
  constructor(table, cleared, isTouch) {
    this.table = table;
    this.cleared = cleared.split(" / ").map((row) => row.split(" "));
    this.isTouch = isTouch;
  }

  /** Clicks or taps at a point in CSS pixels. @param {[number, number]} point */
  async pressAt(point) {
    const { mouse, touchscreen } = this.table.page;
    if (this.isTouch) {
      await touchscreen.tap(...point);
    } else {
      await mouse.click(...point);
      // Pointing at a number outlines its neighbours, which hides the red lines that the board is found by.
      await mouse.move(0, 0);
    }
  }

  /**
   * Presses at `point`, and waits until the tile at `x`,`y` has opened, and no other.
   * @param {number} x
   * @param {number} y
   */
  async open(x, y, point = this.table.centre(x, y)) {
    await this.pressAt(point);
    this.opened.add(`${x},${y}`);
    await this.expectOpened();
  }

  /** Waits until the tiles in `opened` show their numbers, and all the others are hidden. */
  async expectOpened() {
    const rows = this.cleared.map((row, y) => row.map((sprite, x) => (this.opened.has(`${x},${y}`) ? sprite : "hidden")).join(" "));
    await this.table.expect(rows.join(" / "));
    // After a key, the next click is not taken for half of a double click on a board that has moved.
    await this.table.page.keyboard.press("F9");
  }

  /** Presses each safe tile that is not in `opened`. */
  async openTheRest() {
    for (const [y, row] of this.cleared.entries()) {
      for (const [x, sprite] of row.entries()) {
        if (sprite !== "flag" && !this.opened.has(`${x},${y}`)) await this.pressAt(this.table.centre(x, y));
      }
    }
  }
}

/** Takes the theme's own hexagons off the site, so that the game makes them from the red-lined squares. @param {Table} table */
function useRuledHexagons(table) {
  for (const ground of ["hidden", "pressed", "0"]) table.site.edit("assets/index.json", `"themes/teal/hex_${ground}.png",`, "");
}

/** Checks that the colour at `x`,`y` is about halfway from a hidden tile's to the background's. @type {(table: Table, x: number, y: number) => Promise<void>} */
async function expectFadedCopy(table, x, y) {
  const image = await table.screenshot();
  const [across, down] = table.middlePixel(x, y).map(Math.round);
  const red = image.data[(down * image.width + across) * 4];
  const fade = (red - HIDDEN_RED) / (BACKGROUND_RED - HIDDEN_RED);
  assert.ok(fade > 0.25 && fade < 0.75, `the tile at ${x},${y} is faded by ${fade}`);
}

for (const { name, tiling, wraps, cleared } of KINDS) {
  for (const [input, device] of Object.entries(DEVICES)) {
    test(`a game on ${name} is won by ${input}`, async (t) => {
      const table = await Table.open(t, browser, device);
      useRuledHexagons(table);
      await table.visit(`${QUERY}&tiling=${tiling}${wraps ? "&wrap" : ""}`);
      await table.findBoard(4, 4, tiling);
      const game = new Game(table, cleared, input === "touch");
      await game.open(1, 1);

      if (tiling === "hex") {
        // This point lies between the tops of two tiles of the next row, of which one is a mine.
        const [across, down] = table.centre(1, 2);
        await game.open(1, 2, [across, down + (NEAR_THE_POINT * table.board.tile) / table.ratio]);
      }
      if (wraps) {
        // Column 4 is the copy of column 0.
        await expectFadedCopy(table, 4, 3);
        await game.open(0, 3, table.centre(4, 3));
      }
      // A reload is slow, so only the kind that has both things to remember gets one.
      if (tiling === "hex" && wraps) {
        await table.reload();
        await table.page.keyboard.press("p");
        await game.expectOpened();
      }

      await game.openTheRest();
      await table.expect(cleared);
      await table.hear(/You cleared the board!/);
    });
  }
}
