// Chromium, a copy of dist/ served from a sub-path, and a way to see the board from its pixels.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { serve } from "../../web/build/serve.js";

const TEAL = "assets/themes/teal";
const SAMPLES = 12;

export function launchBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? places.find(existsSync),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"],
  });
}

/**
 * Tries again until there is a result. The limit is only there to end a hang.
 * @template T
 * @param {() => Promise<T>} attempt which throws until it succeeds
 * @returns {Promise<T>}
 */
export async function eventually(attempt) {
  for (const began = Date.now(); ; await sleep(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() - began > 60_000) throw error;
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

const SPRITES = readdirSync(TEAL)
  .filter((file) => file.endsWith(".png"))
  .map((file) => {
    const image = PNG.sync.read(readFileSync(join(TEAL, file)));
    return { name: file.slice(0, -4), print: fingerprint(image, 0, 0, image.width) };
  });

/** One visitor to one copy of the site. */
export class Table {
  /**
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").Browser} browser
   * @param {import("playwright-core").BrowserContextOptions} device
   */
  static async open(test, browser, device = {}) {
    const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
    cpSync("dist", folder, { recursive: true });
    const server = await serve(folder, "/some/where/", 0);
    const context = await browser.newContext({ viewport: { width: 640, height: 640 }, reducedMotion: "reduce", ...device });
    const table = new Table(await context.newPage(), server, folder, device.deviceScaleFactor ?? 1);
    test.after(async () => {
      await context.close();
      server.close();
      rmSync(folder, { recursive: true });
      assert.deepEqual(table.errors, []);
    });
    return table;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {{ url: string, close: () => void }} server
   * @param {string} folder
   * @param {number} ratio
   */
  constructor(page, server, folder, ratio) {
    this.page = page;
    this.server = server;
    this.folder = folder;
    this.ratio = ratio;
    /** @type {string[]} */
    this.errors = [];
    this.board = { left: 0, top: 0, tile: 0, columns: 0, rows: 0 };
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  /** @param {string} query */
  async visit(query) {
    await this.page.goto(`${this.server.url}?theme=teal&${query}`);
    await this.page.locator("#cover").waitFor({ state: "hidden", timeout: 120_000 });
  }

  async screenshot() {
    return PNG.sync.read(await this.page.screenshot());
  }

  /** Finds a board of this shape by the `teal` theme's colours. @type {(columns: number, rows: number) => Promise<void>} */
  findBoard = (columns, rows) =>
    eventually(async () => {
      const image = await this.screenshot();
      const [left, top, right, bottom] = this.extent(image, 0xe03434);
      const tile = (right - left) / columns;
      assert.ok(Number.isInteger(tile) && bottom - top === tile * rows, `no whole ${columns}x${rows} board in ${[left, top, right, bottom]}`);
      this.board = { left, top, tile, columns, rows };
    });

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

  /** @type {(x: number, y: number, button?: "left" | "right" | "middle") => Promise<void>} */
  click = (x, y, button = "left") => this.page.mouse.click(...this.centre(x, y), { button });

  /** The sprite that each tile looks most like. */
  async read() {
    const [image, { left, top, tile, columns, rows }] = [await this.screenshot(), this.board];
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
