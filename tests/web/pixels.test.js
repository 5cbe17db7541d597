// The board's pixels on WebGL2, which guesses things about a texture that other graphics are told.
// tests/outside/open_gl.rs makes the same checks on a desktop.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { launchChromium } from "./browsers.js";
import { eventually } from "./sight.js";
import { Table } from "./table.js";

const SWITCHES = readFileSync("tests/fixtures/switches.toml", "utf8");
/** The rows `*..*.`, `...*.` and `..**.` */
const BOARD = "ms1-AAUAA___kIz9Ew";

/** In pixels. */
const TILE = 48;
/** A sprite's pixels along the side of one on screen. */
const SHRINK = 4;
/** How far a channel may be off, for rounding. */
const TOLERANCE = 3;
/** How much of the background's colour covers a tile that a hint is not about. */
const VEIL = 0.66;
/** The label that the odds put on a safe tile, at a place that is clear of the figure. */
const SAFE_LABEL = { x: TILE / 2, y: TILE / 4, colour: [120, 226, 150], isWanted: true };

// A digit is that number, `#` a hidden tile, `~` one under the hint's veil, `s` one that the odds call
// safe, `m` one with a pencil mark, and `?` anything.
const UNTOUCHED = ["#####", "#####", "#####"];
const OPENED = ["#####", "12###", "01###"];
const WITH_HINT = ["??#~~", "???~~", "???~~"];
const WITH_ODDS = ["??s##", "12?##", "01?##"];
const WITH_PENCIL = ["####m", "12###", "01###"];

/** A pixel that must have a colour, or must not. @typedef {{ x: number, y: number, colour: number[], isWanted: boolean }} Probe */

/** The colour of the patch that becomes one pixel on screen, if it has only one. @type {(sprite: PNG, x: number, y: number) => number[] | undefined} */
function plainColour(sprite, x, y) {
  const patch = new PNG({ width: SHRINK, height: SHRINK });
  PNG.bitblt(sprite, patch, x * SHRINK, y * SHRINK, SHRINK, SHRINK);
  return patch.data.every((level, n) => level === patch.data[n % 4]) ? [...patch.data.subarray(0, 4)] : undefined;
}

/** A number's sprite, or the hidden tile's. One from a sheet is enlarged to the size of the others. @type {(theme: string, name: string) => PNG} */
function readSprite(theme, name) {
  const folder = `assets/themes/${theme}`;
  if (!existsSync(`${folder}/tiles.png`)) return PNG.sync.read(readFileSync(`${folder}/${name}.png`));
  const sheet = PNG.sync.read(readFileSync(`${folder}/tiles.png`));
  const side = sheet.width / 9;
  const [left, top] = name === "hidden" ? [0, side] : [Number(name) * side, 0];
  const sprite = new PNG({ width: TILE * SHRINK, height: TILE * SHRINK });
  const growth = sprite.width / side;
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) PNG.bitblt(sheet, sprite, left + Math.floor(x / growth), top + Math.floor(y / growth), 1, 1, x, y);
  }
  return sprite;
}

/** Pixels of a tile that resampling cannot change. @type {(theme: string, ...layers: [symbol: string, ground: string]) => Probe[]} */
function plainPixels(theme, ...layers) {
  const [symbol, ground] = layers.map((name) => readSprite(theme, name));
  const probes = [];
  for (let y = 0; y < TILE; y += 3) {
    for (let x = 0; x < TILE; x += 3) {
      const onTop = plainColour(symbol, x, y);
      const colour = onTop?.[3] === 0 ? plainColour(ground, x, y) : onTop;
      if (colour?.[3] === 255) probes.push({ x, y, colour: colour.slice(0, 3), isWanted: true });
    }
  }
  assert.ok(probes.length > 50, `${layers[0]} has too few plain pixels to know it by`);
  return probes;
}

/** Colours are mixed as light, and not as sRGB. @type {(colour: number[], background: Buffer) => number[]} */
function veiled(colour, background) {
  /** @type {(share: number) => number} */
  const light = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const levels = Array.from({ length: 256 }, (_, level) => light(level / 255));
  return colour.map((own, channel) => {
    const mixed = levels[own] * (1 - VEIL) + levels[background[channel]] * VEIL;
    return levels.findLastIndex((level) => level <= mixed);
  });
}

/** @type {(theme: string, tile: string) => Probe[]} */
function tileProbes(theme, tile) {
  if (tile === "?") return [];
  if (tile === "s") return [SAFE_LABEL];
  if (/\d/.test(tile)) return plainPixels(theme, tile, "0");
  const hidden = plainPixels(theme, "hidden", "hidden");
  if (tile === "~") {
    const [, hex] = readFileSync(`assets/themes/${theme}/theme.toml`, "utf8").match(/^background = "#(\w+)"/m) ?? [];
    return hidden.map((probe) => ({ ...probe, colour: veiled(probe.colour, Buffer.from(hex, "hex")) }));
  }
  if (tile === "m") {
    /** @type {(probe: Probe) => number} */
    const fromMiddle = ({ x, y }) => Math.hypot(x - TILE / 2, y - TILE / 2);
    const [middle] = hidden.toSorted((a, b) => fromMiddle(a) - fromMiddle(b));
    return [{ ...middle, isWanted: false }];
  }
  return hidden;
}

/** Waits until the board looks like `rows`, wherever on the screen it is. @type {(table: Table, theme: string, rows: string[]) => Promise<void>} */
async function expect(table, theme, rows) {
  /** @type {(tile: string, x: number, y: number) => Probe[]} */
  const placed = (tile, x, y) => tileProbes(theme, tile).map((probe) => ({ ...probe, x: x * TILE + probe.x, y: y * TILE + probe.y }));
  const probes = rows.flatMap((row, y) => [...row].flatMap((tile, x) => placed(tile, x, y)));
  const columns = rows[0].length;
  table.board = await eventually(async () => {
    const { data, width, height } = await table.screenshot();
    for (let top = 0; top + rows.length * TILE <= height; top++) {
      for (let left = 0; left + columns * TILE <= width; left++) {
        /** @type {(probe: Probe) => boolean} */
        const holds = ({ x, y, colour, isWanted }) =>
          colour.every((level, channel) => Math.abs(data[((top + y) * width + left + x) * 4 + channel] - level) <= TOLERANCE) === isWanted;
        if (probes.every(holds)) return { ...table.board, left, top, tile: TILE, rowStep: TILE, columns, rows: rows.length };
      }
    }
    assert.fail(`the board does not show ${rows.join(" / ")}`);
  });
}

/** Clicks a tile, and takes the pointer off the board. @type {(table: Table, x: number, y: number) => Promise<void>} */
async function click(table, x, y) {
  await table.click(x, y);
  await table.page.mouse.move(0, 0);
}

const browser = await launchChromium();
after(() => browser.close());

/** Starts a game, and makes the first move. @type {(t: import("node:test").TestContext, theme: string, settings: string) => Promise<Table>} */
async function begin(t, theme, settings) {
  const table = await Table.open(t, browser, { reducedMotion: "no-preference", serviceWorkers: "block" });
  // Other tests want sprites of their own in place of these.
  cpSync("assets/themes/teal", table.site.path("assets/themes/teal"), { recursive: true });
  await table.page.addInitScript((text) => localStorage.setItem("minesweeper/settings.toml", text), `version = 1\n${settings}`);
  await table.page.goto(`${table.site.url}?theme=${theme}&tile-size=${TILE}&board=${BOARD}`, { waitUntil: "commit" });
  await table.playable();
  await expect(table, theme, UNTOUCHED);
  await click(table, 0, 2);
  await expect(table, theme, OPENED);
  return table;
}

for (const line of SWITCHES.split("\n").filter((line) => /^\w/.test(line))) {
  test(`the board is drawn with ${line}`, async (t) => {
    await begin(t, "default", line);
  });
}

for (const theme of readdirSync("assets/themes")) {
  test(`${theme} is drawn with every switch, and the hint, the odds and the pencil`, async (t) => {
    const table = await begin(t, theme, SWITCHES);
    const { keyboard } = table.page;
    await keyboard.press("h");
    await expect(table, theme, WITH_HINT);
    await keyboard.press("Escape");
    await keyboard.press("o");
    await expect(table, theme, WITH_ODDS);
    await keyboard.press("o");
    await keyboard.press("d");
    await expect(table, theme, OPENED);
    await click(table, 4, 0);
    await expect(table, theme, WITH_PENCIL);
  });
}
