// Times one action in a page: how long the player waits, and the longest that the page cannot answer.

import { setTimeout as sleep } from "node:timers/promises";

/** Stalls are looked for until this long after an action's result, since its effects may go on. */
const AFTERMATH_MS = 400;
/** Time for the page to finish with the keys that led to an action. */
const SETTLING_MS = 200;
/** Asking the page is work for it, so that is not done often. */
const POLLING_MS = 200;
const LONGEST_WAIT_MS = 60_000;

/**
 * What a page has noted, with times from `performance.now`.
 * @typedef {object} Log
 * @property {number[]} inputs
 * @property {import("../../tests/web/table.js").Speech[]} speech what `recordSpeech` has kept, timed at the end of its frame
 * @property {number[]} frames the end of the first frame after each input
 * @property {{ at: number, ms: number }[]} longTasks those of 50 ms or more, which are all that a browser reports, timed at their end
 */

/** Runs in the page before the game, and after `recordSpeech`. */
export function keepLog() {
  /** @type {Log} */
  const log = { inputs: [], speech: Reflect.get(globalThis, "speeches"), frames: [], longTasks: [] };
  Object.assign(globalThis, { log });
  /** @param {Event} event */
  function noteInput(event) {
    log.inputs.push(event.timeStamp);
    requestAnimationFrame(() => setTimeout(() => log.frames.push(performance.now())));
  }
  for (const type of ["keydown", "paste", "drop"]) addEventListener(type, noteInput, true);
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries()) log.longTasks.push({ at: startTime + duration, ms: duration });
  }).observe({ type: "longtask" });
}

/** For an action that says nothing to a screen reader. It is timed to the end of the next frame. */
export const SILENT = /^$/;

/** @type {(log: Log, began: number, result: RegExp) => number | undefined} */
function timeOfResult({ speech, frames }, began, result) {
  if (result === SILENT) return frames.find((at) => at >= began);
  return speech.find(({ at, text }) => at >= began && result.test(text))?.at;
}

/** @typedef {{ wait: number, stall: number }} Timing in milliseconds */

export class Stopwatch {
  /** @type {Map<string, Timing>} */
  timings = new Map();

  /**
   * @param {import("playwright-core").Page} page which has run `keepLog`
   * @param {import("playwright-core").CDPSession} devtools
   * @param {number} slowdown
   */
  constructor(page, devtools, slowdown) {
    this.page = page;
    this.devtools = devtools;
    this.slowdown = slowdown;
  }

  /** @returns {Promise<Log>} */
  log = () => this.page.evaluate("log");

  /** @param {number} rate */
  slow = (rate) => this.devtools.send("Emulation.setCPUThrottlingRate", { rate });

  /**
   * Times `act`, from its first input until the game says something that matches `result`.
   * @type {(name: string, act: () => Promise<unknown>, result?: RegExp) => Promise<void>}
   */
  async time(name, act, result = /\S/) {
    await sleep(SETTLING_MS);
    await this.slow(this.slowdown);
    const earlier = (await this.log()).inputs.length;
    await act();
    await this.finish(name, (await this.log()).inputs[earlier], result);
  }

  /**
   * Opens `url`, and times from when the first board takes clicks until the game says something that matches `result`.
   * @type {(name: string, url: string, result: RegExp) => Promise<void>}
   */
  async timeVisit(name, url, result) {
    await this.page.goto(url, { waitUntil: "commit" });
    await this.slow(this.slowdown);
    const mark = await this.page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime, null, { polling: 200 });
    await this.finish(name, await mark.jsonValue(), result);
  }

  /** @type {(name: string, began: number, result: RegExp) => Promise<void>} */
  async finish(name, began, result) {
    let ended;
    for (let waited = 0; !ended; waited += POLLING_MS) {
      if (waited > LONGEST_WAIT_MS) throw new Error(`${name}: nothing like ${result} in ${JSON.stringify((await this.log()).speech.slice(-3))}`);
      await sleep(POLLING_MS);
      ended = timeOfResult(await this.log(), began, result);
    }
    await sleep(AFTERMATH_MS);
    const stalls = (await this.log()).longTasks.map(({ at, ms }) => Math.min(ms, at - began));
    this.timings.set(name, { wait: ended - began, stall: Math.max(0, ...stalls) });
    await this.slow(1);
  }
}

/** Also notes the processor time of the page's longest task, which holds on a busy machine too. */
export class ProcessorWatch extends Stopwatch {
  /** In milliseconds. @type {Map<string, number>} */
  longestTasks = new Map();

  /** @type {Stopwatch["time"]} */
  async time(name, act, result) {
    const browser = /** @type {import("playwright-core").Browser} */ (this.page.context().browser());
    await browser.startTracing(undefined, { categories: ["toplevel", "blink.user_timing"] });
    await this.page.evaluate(() => void performance.mark("on the page's thread"));
    await super.time(name, act, result);
    /** @type {{ name: string, tid: number, tdur?: number }[]} */
    const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const thread = events.find((event) => event.name === "on the page's thread")?.tid;
    const longest = events.reduce((most, { tid, tdur = 0 }) => (tid === thread ? Math.max(most, tdur) : most), 0);
    this.longestTasks.set(name, longest / 1000);
  }
}
