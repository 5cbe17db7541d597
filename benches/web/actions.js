// How long each action takes in Chromium, at full speed and slowed as on a phone. It measures dist/, or the folder named.
// ONLY=levels,screenshots picks some of the visits. CLOCK=processor gives each action's longest task instead.

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../../tests/web/browsers.js";
import { Site } from "../../tests/web/site.js";
import { Table, recordSpeech } from "../../tests/web/table.js";
import { ProcessorWatch, SILENT, Stopwatch, keepLog } from "./stopwatch.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOWDOWNS = [1, 4];
const PHONE = { width: 390, height: 844 };
const LEVEL_FILE = "tests/fixtures/two-steps-level.txt";
const GAME_OVER = /lost|hit a mine|won/i;

/** One visit by a new player, in which some actions are timed. @typedef {(table: Table, watch: Stopwatch) => Promise<void>} Visit */

/** @type {(table: Table, query: string) => Promise<void>} */
async function open(table, query) {
  await table.page.goto(`${table.site.url}?${query}`, { waitUntil: "commit" });
  await table.playable();
  await table.copied();
}

/** @type {(table: Table, key: string) => () => Promise<void>} */
const key = (table, key) => () => table.page.keyboard.press(key);

/** Times the press of the control called `label`. @type {(table: Table, watch: Stopwatch, name: string, label: string, result?: RegExp) => Promise<void>} */
async function timeButton(table, watch, name, label, result) {
  await table.tabTo(label);
  await watch.time(name, key(table, "Enter"), result);
}

/** Times the press of a row of the menu, and closes the sheet that it opens. @type {(table: Table, watch: Stopwatch, name: string, label: string) => Promise<void>} */
async function timeSheet(table, watch, name, label) {
  await timeButton(table, watch, name, label);
  await table.press("Escape");
}

/** Opens tile after tile until one is a mine. @param {Table} table */
async function lose(table) {
  for (let tile = 1; ; tile++) {
    await table.press(tile % 4 === 0 ? "ArrowDown" : "ArrowRight");
    await table.page.keyboard.press("Space");
    await table.settle();
    if (GAME_OVER.test((await table.page.textContent("#announcer")) ?? "")) return;
    if (tile > 60) throw new Error("no mine was hit");
  }
}

/** A game from its first click to its review. @type {(board: string, query: string) => Visit} */
const game = (board, query) => async (table, watch) => {
  await open(table, `${query}&mode=no-guess&seed=7`);
  await table.press("ArrowRight");
  await watch.time(`First click, ${board}`, key(table, "Space"));
  await watch.time(`A move of the cursor, ${board}`, key(table, "j"));
  await watch.time(`Hint, ${board}`, key(table, "h"));
  await watch.time(`A hint's next page, ${board}`, key(table, "h"));
  await table.page.keyboard.press("Escape");
  await watch.time(`Odds, ${board}`, key(table, "o"), SILENT);
  await table.page.keyboard.press("o");
  await lose(table);
  await watch.time(`Undo, ${board}`, key(table, "Control+z"), SILENT);
  await watch.time(`Losing, ${board}`, key(table, "Space"), GAME_OVER);
  await timeButton(table, watch, `Review, ${board}`, "Review");
  await watch.time(`New game, ${board}`, key(table, "F2"), SILENT);
};

/** @type {Visit} */
async function sheets(table, watch) {
  await open(table, "");
  await watch.time("The menu", key(table, "Escape"));
  await timeSheet(table, watch, "The map of levels", "Levels");
  await timeSheet(table, watch, "The calendar", "Daily");
  await timeSheet(table, watch, "Training", "Train");
  await timeSheet(table, watch, "Statistics", "Statistics");
  await timeSheet(table, watch, "Settings", "Settings");
  await timeSheet(table, watch, "Help", "Help");
}

/** @type {Visit} */
async function looks(table, watch) {
  await open(table, "level=evil");
  await table.choose("Settings");
  await timeButton(table, watch, "Switching the theme", "Garden", SILENT);
  await table.tabTo("Language");
  await table.press("Enter");
  await timeButton(table, watch, "Switching to Chinese", "简体中文", /\p{Script=Han}{2}.*\p{Script=Han}/u);
}

/** @type {Visit} */
async function training(table, watch) {
  await open(table, "");
  await table.choose("Train");
  await timeButton(table, watch, "A lesson", "Lesson");
  await open(table, "level=beginner");
  await table.choose("Train");
  await timeButton(table, watch, "A puzzle", "Puzzles");
}

/** @type {Visit} */
async function levels(table, watch) {
  await watch.timeVisit("A link to the daily level of 2029-05-13", `${table.site.url}?play=daily-2029-05-13`, /2029/);
  await table.copied();
  await watch.time("Hint, in that level", key(table, "h"));
  await table.page.keyboard.press("Escape");
  await open(table, "level=beginner");
  await table.choose("Levels");
  await timeButton(table, watch, "A level, from the map", "Level 1-01", /1-01/);
}

/** Pastes the file that the page has been given. @param {Table} table */
const paste = (table) => () =>
  table.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(Reflect.get(globalThis, "toPaste"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });

/** Gives the page a file to paste: `png`, enlarged. @type {(table: Table, png: Buffer, times: number, format: string) => Promise<void>} */
const giveEnlarged = (table, png, times, format) =>
  table.page.evaluate(async ({ base64, times, format }) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(picture.width * times, picture.height * times);
    canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    Object.assign(globalThis, { toPaste: new File([await canvas.convertToBlob({ type: `image/${format}` })], `shot.${format}`) });
  }, { base64: png.toString("base64"), times, format });

/** @type {Visit} */
async function screenshots(table, watch) {
  await open(table, "level=intermediate&mode=no-guess&seed=7");
  await table.press("ArrowRight");
  await table.press("Space");
  await table.settle();
  const png = await table.page.screenshot();
  await giveEnlarged(table, png, 3, "png");
  await watch.time("A screenshot, 3 megapixels of PNG", paste(table), /16×16/);
  await watch.time("Hint, on that screenshot", key(table, "h"));
  await giveEnlarged(table, png, 6, "jpeg");
  await watch.time("A screenshot, 12 megapixels of JPEG", paste(table), /16×16/);
  await watch.time("Typing a tile, on that screenshot", key(table, "f"), SILENT);
  await table.page.evaluate((text) => void Object.assign(globalThis, { toPaste: new File([text], "level.txt") }), readFileSync(LEVEL_FILE, "utf8"));
  await watch.time("A file with a level", paste(table), /level/i);
}

/** @type {Record<string, Visit>} */
const VISITS = {
  beginner: game("Beginner", "level=beginner"),
  evil: game("Evil", "level=evil"),
  huge: game("300x300", "width=300&height=300&mines=18000"),
  sheets,
  looks,
  training,
  levels,
  screenshots,
};

const browser = await chromium.launch(chromiumOptions());
const site = await Site.open(process.argv[2]);

/** @type {<W extends Stopwatch>(visit: Visit, slowdown: number, Watch: new (...parts: ConstructorParameters<typeof Stopwatch>) => W) => Promise<W>} */
async function measure(visit, slowdown, Watch) {
  const context = await browser.newContext({ viewport: PHONE });
  // Separate scripts run in no promised order.
  await context.addInitScript(`(${recordSpeech})(); (${keepLog})();`);
  const page = await context.newPage();
  const watch = new Watch(page, await context.newCDPSession(page), slowdown);
  await visit(new Table(page, site, 1), watch);
  await context.close();
  return watch;
}

/** @type {(values: number[]) => string} */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(0);

/** A browser reports no shorter task than this. */
const SHORTEST_STALL_MS = 50;
/** @type {(ms: string) => string} */
const asStall = (ms) => (Number(ms) < SHORTEST_STALL_MS ? `under ${SHORTEST_STALL_MS}` : ms);

const names = process.env.ONLY?.split(",") ?? Object.keys(VISITS);

async function printLongestTasks() {
  console.log("| Action | Longest task, ms |\n| --- | --- |");
  for (const name of names) {
    const watch = await measure(VISITS[name], 1, ProcessorWatch);
    for (const [action, ms] of watch.longestTasks) console.log(`| ${action} | ${ms.toFixed(0)} |`);
  }
}

async function printWaits() {
  console.log(`| Median of ${ROUNDS}, ms | Wait | Longest stall | Wait, slowed | Longest stall, slowed |\n|${" --- |".repeat(5)}`);
  for (const name of names) {
    /** For each slowdown, each round's timings. @type {Stopwatch["timings"][][]} */
    const results = SLOWDOWNS.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [n, slowdown] of SLOWDOWNS.entries()) results[n].push((await measure(VISITS[name], slowdown, Stopwatch)).timings);
    }
    for (const action of results[0][0].keys()) {
      const timings = results.map((rounds) => rounds.flatMap((round) => round.get(action) ?? []));
      const cells = timings.flatMap((each) => [median(each.map(({ wait }) => wait)), asStall(median(each.map(({ stall }) => stall)))]);
      console.log(`| ${action} | ${cells.join(" | ")} |`);
    }
  }
}

try {
  if (process.env.CLOCK === "processor") await printLongestTasks();
  else await printWaits();
} finally {
  await browser.close();
  site.remove();
}
