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
    return { name: file.slice(0, -4), print: fingerprint(image, 0, 0, image.width) };
  });

/**
 * Finds the board by the sprites' red lines, which on a small tile are mixed with a little teal.
 * @type {(image: PNG, columns: number, rows: number) => Sight["board"]}
 */
function locate({ data, width, height }, columns, rows) {
  const lines = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, run = 0; x <= width; x++) {
      const n = (y * width + x) * 4;
      const isRed = x < width && data[n] > 180 && data[n + 1] > 45 && data[n + 1] < 110;
      if (!isRed && run >= SHORTEST_LINE) lines.push({ left: x - run, right: x, y });
      run = isRed ? run + 1 : 0;
    }
  }
  assert.ok(lines.length, "no board");
  const [left, right] = [Math.min(...lines.map((line) => line.left)), Math.max(...lines.map((line) => line.right))];
  const [top, bottom] = [lines[0].y, lines[lines.length - 1].y + 1];
  const tile = (right - left) / columns;
  assert.ok(Number.isInteger(tile) && bottom - top === tile * rows, `no whole ${columns}x${rows} board in ${[left, top, right, bottom]}`);
  return { left, top, tile, columns, rows };
}

export class Sight {
  /**
   * @param {() => Promise<Buffer>} capture gives the screen as a PNG
   * @param {number} ratio its pixels to one of the pointer's
   */
  constructor(capture, ratio) {
    this.capture = capture;
    this.ratio = ratio;
    this.board = { left: 0, top: 0, tile: 0, columns: 0, rows: 0 };
  }

  async screenshot() {
    return PNG.sync.read(await this.capture());
  }

  /** Waits for a board of this shape. @type {(columns: number, rows: number) => Promise<void>} */
  findBoard = (columns, rows) => eventually(async () => void (this.board = locate(await this.screenshot(), columns, rows)));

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

  /** A cell's middle, in CSS pixels. @type {(x: number, y: number) => [number, number]} */
  centre = (x, y) => [(this.board.left + (x + 0.5) * this.board.tile) / this.ratio, (this.board.top + (y + 0.5) * this.board.tile) / this.ratio];

  /** The sprite that each tile looks most like. The board is found anew, since a message or a result may move it. */
  async read() {
    const image = await this.screenshot();
    this.board = locate(image, this.board.columns, this.board.rows);
    const { left, top, tile, columns, rows } = this.board;
    /** @type {(x: number, y: number) => string} */
    const name = (x, y) => {
      const print = fingerprint(image, left + x * tile, top + y * tile, tile);
      const differences = SPRITES.map((sprite) => sprite.print.reduce((sum, value, n) => sum + Math.abs(value - print[n]), 0));
      return SPRITES[differences.indexOf(Math.min(...differences))].name;
    };
    return Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => name(x, y)).join(" ")).join(" / ");
  }

  /** @param {string} expected */
  expect = (expected) => eventually(async () => assert.equal(await this.read(), expected));
}
