// Seeing the board from a screen's pixels, wherever it is and whatever its size.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";

/** Sprites that a test's site has in place of the `teal` theme's. */
export const RULED = "tests/fixtures/ruled";
const SAMPLES = 12;
/** In pixels. Red text has no stroke as long. */
const SHORTEST_LINE = 60;
/** The distance between two rows of regular hexagons, as a share of a hexagon's width. */
const HEX_ROW_STEP = Math.sqrt(3) / 2;
/** A sprite's side on a hexagon, as a share of the hexagon's width. It comes from docs/themes.md. */
const HEX_SPRITE = 8 / 9;
/** The share of a sprite's side that is compared on a hexagon, whose sides cut off the sprite's corners. */
const HEX_MIDDLE = 2 / 3;
/** In pixels. A hexagon's height is rounded, and its points are too thin to be red. */
const HEX_HEIGHT_TOLERANCE = 4;

/**
 * Tries again until there is a result. The limit is only there to end a hang.
 * @template T
 * @param {() => Promise<T>} attempt which throws until it succeeds
 * @returns {Promise<T>}
 */
export async function eventually(attempt, limitMs = Number(process.env.PATIENCE_MS ?? 60_000)) {
  for (const began = Date.now(); ; await sleep(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() - began > limitMs) throw error;
    }
  }
}

/**
 * The mean colours of a grid of patches across a square.
 * @type {(image: PNG, left: number, top: number, side: number) => number[]}
 */
function fingerprint(image, left, top, side) {
  const sums = new Array(SAMPLES * SAMPLES * 3).fill(0);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const patch = Math.floor((y * SAMPLES) / side) * SAMPLES + Math.floor((x * SAMPLES) / side);
      for (let c = 0; c < 3; c++) sums[patch * 3 + c] += image.data[((top + y) * image.width + left + x) * 4 + c];
    }
  }
  /** @type {(n: number) => number} */
  const span = (n) => Math.ceil(((n + 1) * side) / SAMPLES) - Math.ceil((n * side) / SAMPLES);
  return sums.map((sum, n) => sum / span(Math.floor(n / 3) % SAMPLES) / span(Math.floor(n / 3 / SAMPLES)));
}

/** A sprite of the theme, laid on its ground. @param {string} name */
export function wholeTile(name) {
  const [tile, symbol] = [["flag", "question"].includes(name) ? "hidden" : "0", name].map((file) => PNG.sync.read(readFileSync(join(RULED, `${file}.png`))));
  for (let n = 0; n < tile.data.length; n += 4) if (symbol.data[n + 3] > 127) symbol.data.copy(tile.data, n, n, n + 3);
  return tile;
}

const SPRITES = readdirSync(RULED)
  .filter((file) => file.endsWith(".png"))
  .map((file) => {
    const image = wholeTile(file.slice(0, -4));
    const middle = image.width * HEX_MIDDLE;
    const margin = (image.width - middle) / 2;
    return { name: file.slice(0, -4), square: fingerprint(image, 0, 0, image.width), hex: fingerprint(image, margin, margin, middle) };
  });

/** Whether a pixel is of the sprites' red lines, which on a small tile are mixed with a little teal. @type {(image: PNG, x: number, y: number) => boolean} */
function isRed({ data, width }, x, y) {
  const n = (y * width + x) * 4;
  return data[n] > 180 && data[n + 1] > 45 && data[n + 1] < 110;
}

/**
 * Finds a board of squares by its red lines. Those of the faded copies around a wrapping board are too pale to count.
 * @type {(image: PNG, columns: number, rows: number) => Sight["board"]}
 */
function locateSquares(image, columns, rows) {
  const lines = [];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0, run = 0; x <= image.width; x++) {
      const isOnLine = x < image.width && isRed(image, x, y);
      if (!isOnLine && run >= SHORTEST_LINE) lines.push({ left: x - run, right: x, y });
      run = isOnLine ? run + 1 : 0;
    }
  }
  assert.ok(lines.length, "no board");
  const [left, right] = [Math.min(...lines.map((line) => line.left)), Math.max(...lines.map((line) => line.right))];
  const [top, bottom] = [lines[0].y, lines[lines.length - 1].y + 1];
  const tile = (right - left) / columns;
  assert.ok(Number.isInteger(tile) && bottom - top === tile * rows, `no whole ${columns}x${rows} board in ${[left, top, right, bottom]}`);
  return { left, top, tile, rowStep: tile, columns, rows, tiling: "square" };
}

/**
 * Finds a board of hexagons, with their points at the top, by the box around all that is red.
 * @type {(image: PNG, columns: number, rows: number) => Sight["board"]}
 */
function locateHexagons(image, columns, rows) {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (!isRed(image, x, y)) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
    }
  }
  // The odd rows stick out by half a tile, and the points add a third of a row.
  const tile = (box.right - box.left) / (columns + 1 / 2);
  const rowStep = (box.bottom - box.top) / (rows + 1 / 3);
  const isRegular = Math.abs(rowStep - tile * HEX_ROW_STEP) * rows < HEX_HEIGHT_TOLERANCE;
  assert.ok(Number.isInteger(tile) && isRegular, `no whole ${columns}x${rows} board of hexagons in ${Object.values(box)}`);
  return { left: box.left, top: box.top + rowStep / 6, tile, rowStep, columns, rows, tiling: "hex" };
}

const LOCATE = { square: locateSquares, hex: locateHexagons };

/** @typedef {"square" | "hex"} Tiling */

export class Sight {
  /**
   * @param {() => Promise<Buffer>} capture gives the screen as a PNG
   * @param {number} ratio its pixels to one of the pointer's
   */
  constructor(capture, ratio) {
    this.capture = capture;
    this.ratio = ratio;
    /** In the screen's pixels. On hexagons, `top` is half a `rowStep` above the first row's middle, as it is on squares. */
    this.board = { left: 0, top: 0, tile: 0, rowStep: 0, columns: 0, rows: 0, tiling: /** @type {Tiling} */ ("square") };
  }

  async screenshot() {
    return PNG.sync.read(await this.capture());
  }

  /** Waits for a board of this shape. @type {(columns: number, rows: number, tiling?: Tiling) => Promise<void>} */
  findBoard = (columns, rows, tiling = "square") => eventually(async () => void (this.board = LOCATE[tiling](await this.screenshot(), columns, rows)));

  /** The box around every pixel of a colour. @type {(image: PNG, colour: number) => number[]} */
  extent = (image, colour) => {
    const box = [Infinity, Infinity, 0, 0];
    for (let n = 0; n < image.width * image.height; n++) {
      if (image.data.readUIntBE(n * 4, 3) !== colour) continue;
      const [x, y] = [n % image.width, Math.floor(n / image.width)];
      box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x + 1), y + 1);
    }
    return box;
  };

  /** A cell's middle, in the screen's pixels. @type {(x: number, y: number) => [number, number]} */
  middlePixel = (x, y) => {
    const { left, top, tile, rowStep, tiling } = this.board;
    const shift = tiling === "hex" && y % 2 !== 0 ? 0.5 : 0;
    return [left + (x + shift + 0.5) * tile, top + (y + 0.5) * rowStep];
  };

  /** A cell's middle, in CSS pixels. @type {(x: number, y: number) => [number, number]} */
  centre = (x, y) => {
    const [across, down] = this.middlePixel(x, y);
    return [across / this.ratio, down / this.ratio];
  };

  /** The sprite that each tile looks most like. The board is found anew, since a message or a result may move it. */
  async read() {
    const image = await this.screenshot();
    const { columns, rows, tiling } = this.board;
    this.board = LOCATE[tiling](image, columns, rows);
    const side = tiling === "hex" ? Math.round(this.board.tile * HEX_SPRITE * HEX_MIDDLE) : this.board.tile;
    /** @type {(x: number, y: number) => string} */
    const name = (x, y) => {
      const [across, down] = this.middlePixel(x, y);
      const print = fingerprint(image, Math.round(across - side / 2), Math.round(down - side / 2), side);
      const differences = SPRITES.map((sprite) => sprite[tiling].reduce((sum, value, n) => sum + Math.abs(value - print[n]), 0));
      return SPRITES[differences.indexOf(Math.min(...differences))].name;
    };
    return Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => name(x, y)).join(" ")).join(" / ");
  }

  /** @param {string} expected */
  expect = (expected) => eventually(async () => assert.equal(await this.read(), expected));
}
