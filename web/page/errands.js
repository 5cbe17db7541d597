// The page's side of web/worker/main.js, which does the game's long work: see src/errand.
// The worker runs one errand at a time.

import { decodable } from "./pictures.js";

/** A worker that has not begun an errand after this long could not be downloaded. */
const PATIENCE_MS = 30_000;
/** A worker with nothing to do is ended after this long, since it never gives back the memory that a picture took. */
const IDLE_MS = 60_000;

/** @typedef {{ name: string, request: Uint8Array, file: Uint8Array<ArrayBuffer> }} Errand */

/** @type {Worker | undefined} */
let worker;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** Settles when every errand so far has ended. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** An errand does this itself. Doing it sooner lets the worker load while the game starts. */
export function startWorker() {
  if (!worker) {
    worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
    worker.onerror = endWorker;
  }
  return worker;
}

function endWorker() {
  worker?.terminate();
  worker = undefined;
}

/** Replaces whatever was timed before. @type {(ms: number, action: () => void) => void} */
function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

/**
 * Gives the parts of the answer. It fails with a description of a fault, or with nothing if the worker did not arrive.
 * @type {(errand: Errand, onProgress: (share: number) => void, cancelled: AbortSignal) => Promise<Uint8Array[]>}
 */
function run(errand, onProgress, cancelled) {
  return new Promise((resolve, reject) => {
    /** Wasm cannot be interrupted, nor used after a panic, so the next errand gets a new worker. @param {string} [fault] */
    function fail(fault) {
      cancelled.onabort = null;
      clearTimeout(timer);
      endWorker();
      reject(fault);
    }
    cancelled.throwIfAborted();
    cancelled.onabort = () => fail();
    after(PATIENCE_MS, fail);
    const running = startWorker();
    running.onerror = () => fail();
    running.onmessage = ({ data }) => {
      clearTimeout(timer);
      if ("progress" in data) return onProgress(data.progress);
      if (!data.parts) return fail(data.fault);
      cancelled.onabort = null;
      after(IDLE_MS, endWorker);
      resolve(data.parts);
    };
    running.postMessage(errand, [errand.file.buffer]);
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} request
 * @param {Uint8Array<ArrayBuffer>} file what it works on
 * @param {number} mostPixels the most that are worth decoding, if that is a picture
 */
export function startErrand(name, request, file, mostPixels) {
  // Both are views of the game's memory.
  const copies = { request: request.slice(), file: file.slice() };
  const cancelling = new AbortController();
  /** @type {(share: number) => void} */
  let onProgress = () => {};
  /** With the next one last. @type {Uint8Array[]} */
  let parts = [];

  const ended = queue.then(async () => {
    const errand = { name, request: copies.request, file: await decodable(copies.file, mostPixels) };
    parts = (await run(errand, (share) => onProgress(share), cancelling.signal)).reverse();
  });
  queue = ended.catch(() => {});

  return {
    /** Waits for news of its progress, from 0 to 1. It gives nothing once the errand has ended. */
    nextProgress: () => Promise.race([ended, new Promise((resolve) => (onProgress = resolve))]),
    takePart: () => parts.pop(),
    cancel: () => cancelling.abort(),
  };
}
