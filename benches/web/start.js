// How long dist/ takes to its `playable` mark in Chromium. Any other folder named is measured in turn with it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../../tests/web/browsers.js";
import { BYTES_PER_MS, openLine } from "./line.js";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** Time for the browser to finish starting. */
const SETTLING_MS = 1000;
/** Chromium stores the machine code that it has made once it has made no more for two seconds. */
const STORING_MS = 3000;
const A_LITTLE_PLAY = ["ArrowRight", "Space", "ArrowRight", "ArrowDown", "F2"];

/** Opens the page in a new tab. @type {(browser: import("playwright-core").BrowserContext, url: string) => Promise<{ ms: number, at: number }>} */
async function visit(browser, url) {
  const page = await browser.newPage();
  await sleep(SETTLING_MS);
  await page.goto(url, { waitUntil: "commit" });
  const ms = await page.evaluate(
    () => new Promise((resolve) => new PerformanceObserver((marks) => marks.getEntriesByName("playable").map((mark) => resolve(mark.startTime))).observe({ type: "mark", buffered: true })),
  );
  const began = await page.evaluate(() => performance.timeOrigin);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000, polling: 200 });
  for (const key of A_LITTLE_PLAY) await page.keyboard.press(key, { delay: 100 });
  await sleep(STORING_MS);
  await page.close();
  return { ms, at: began + ms };
}

/** One new visitor, who comes back twice. @param {string} folder */
async function measure(folder) {
  const line = await openLine(folder);
  const profile = mkdtempSync(join(tmpdir(), "minesweeper-"));
  const browser = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), viewport: { width: 640, height: 640 } });
  const first = await visit(browser, line.url);
  const bytes = line.sent.reduce((sum, { at, bytes }) => sum + (at <= first.at ? bytes : 0), 0);
  const later = await visit(browser, line.url);
  line.hangs = true;
  const hung = await visit(browser, line.url);
  await browser.close();
  line.close();
  rmSync(profile, { recursive: true });
  return {
    "Downloaded before the board takes a click, MB": bytes / 1e6,
    "First visit, s": first.ms / 1000,
    "First visit, over the time those bytes take on the line": first.ms / (bytes / BYTES_PER_MS),
    "A later visit, s": later.ms / 1000,
    "A later visit when the server hangs, over a normal one": hung.ms / later.ms,
  };
}

const folders = ["dist", ...process.argv.slice(2)];
/** @type {Record<string, number>[][]} */
const rounds = folders.map(() => []);
// The first round only warms the disk's cache, and has the server compress each file.
for (let round = 0; round <= ROUNDS; round++) {
  for (const [n, folder] of folders.entries()) rounds[n].push(await measure(folder));
}
/** @type {(values: number[]) => number} */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
console.log(`| Median of ${ROUNDS} | ${folders.join(" | ")} |\n|${" --- |".repeat(folders.length + 1)}`);
for (const name of Object.keys(rounds[0][0])) {
  console.log(`| ${name} | ${rounds.map((results) => median(results.slice(1).map((result) => result[name])).toFixed(2)).join(" | ")} |`);
}
