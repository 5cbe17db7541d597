// A visitor in headless Chromium.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Sight, eventually } from "./sight.js";
import { Site } from "./site.js";

/** Chromium may never finish closing a page that is on its way to another. Closing the browser then ends it. */
const LONGEST_CLOSING_MS = 15_000;

/** What the live region said, and when by `performance.now`. @typedef {{ text: string, at: number }} Speech */

/**
 * Runs first in each page, and keeps what the live region says in `speeches`. A screen reader is told of each
 * change, and one may replace another too soon for a test to see it by looking.
 */
export function recordSpeech() {
  /** @type {Speech[]} */
  const speeches = [];
  Object.assign(globalThis, { speeches });
  addEventListener("DOMContentLoaded", () => {
    const announcer = document.getElementById("announcer");
    if (!announcer) return;
    const observer = new MutationObserver(() => {
      const text = announcer.textContent;
      if (text) speeches.push({ text, at: performance.now() });
    });
    observer.observe(announcer, { childList: true });
  });
}

/** One visitor to one copy of the site. */
export class Table extends Sight {
  /**
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").Browser} browser
   * @param {import("playwright-core").BrowserContextOptions} device
   */
  static async open(test, browser, device = {}) {
    const site = await Site.open();
    const context = await browser.newContext({ viewport: { width: 640, height: 640 }, reducedMotion: "reduce", ...device });
    await context.addInitScript(recordSpeech);
    const table = new Table(await context.newPage(), site, device.deviceScaleFactor ?? 1);
    test.after(async () => {
      await Promise.race([context.close(), sleep(LONGEST_CLOSING_MS, null, { ref: false })]);
      site.remove();
      assert.deepEqual(table.errors, []);
    });
    return table;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {Site} site
   * @param {number} ratio
   */
  constructor(page, site, ratio) {
    super(() => page.screenshot(), ratio);
    this.page = page;
    page.setDefaultTimeout(120_000);
    this.site = site;
    /** @type {string[]} */
    this.errors = [];
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    // Choosers are caught only some time after the first listener is added, and a key press can overtake that.
    page.on("filechooser", () => {});
  }

  /** @param {string} query */
  async visit(query) {
    await this.page.goto(`${this.site.url}?theme=teal&${query}`, { waitUntil: "commit" });
    await this.playable();
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    await this.playable();
  }

  /** Waits for a `performance.mark`. @param {string} name */
  marked = (name) => this.page.waitForFunction((name) => performance.getEntriesByName(name).length, name, { polling: 100 });

  playable = () => this.marked("playable");

  /** Waits until the browser has its own copy of the game. */
  copied = () => this.page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });

  /** What the live region has said, oldest first. `press` and `hear` each forget what came before. @returns {Promise<string[]>} */
  speeches = () => this.page.evaluate("speeches.map(({ text }) => text)");

  /** Waits until the live region has said something that matches, and forgets what it said before that. @param {RegExp} pattern */
  hear = (pattern) =>
    eventually(async () => {
      const speeches = await this.speeches();
      const found = speeches.findLastIndex((speech) => pattern.test(speech));
      assert.ok(found >= 0, `nothing like ${pattern} in ${JSON.stringify(speeches)}`);
      await this.page.evaluate(`void speeches.splice(0, ${found})`);
      return speeches[found];
    });

  /** Presses a key, and gives what is then announced. @param {string} key */
  async press(key) {
    // What the last key caused may take a few frames to be said.
    await this.settle();
    await this.page.evaluate("speeches.length = 0");
    await this.page.keyboard.press(key);
    return eventually(async () => {
      const speeches = await this.speeches();
      assert.ok(speeches.length > 0, `${key} said nothing`);
      return speeches.map((speech) => speech.trim()).join("\n");
    });
  }

  /** Tabs to the control with this name. @param {string} name */
  async tabTo(name) {
    for (let tries = 0; !(await this.press("Tab")).startsWith(name); tries++) assert.ok(tries < 60, `no ${name}`);
  }

  /** Opens the menu, and then each of these in turn. @param {string[]} names */
  async choose(...names) {
    await this.press("Escape");
    for (const name of names) {
      await this.tabTo(name);
      await this.page.keyboard.press("Enter");
      await this.settle();
    }
  }

  /** Waits for the game to have drawn a frame or two. */
  settle = () => this.page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

  /** Drops a file on the page. @type {(name: string, bytes: Uint8Array) => Promise<void>} */
  drop = (name, bytes) =>
    this.page.evaluate(({ name, base64 }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, { name, base64: Buffer.from(bytes).toString("base64") });

  /** The texts of the player's files in a folder. @param {string} folder */
  stored = (folder) =>
    this.page.evaluate((start) => Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(start) ? [text] : [])), `minesweeper/${folder}`);

  /** @type {(x: number, y: number, button?: "left" | "right" | "middle") => Promise<void>} */
  click = (x, y, button = "left") => this.page.mouse.click(...this.centre(x, y), { button });
}
