// The Web Worker, which runs errands for web/page/errands.js. The Rust side is src/errand/worker.rs.

/** The page hears of an errand's progress no more often than this. */
const REPORT_MS = 100;

async function load() {
  const wasm = fetch(new URL("errands.wasm", import.meta.url));
  /** @type {{ default: (options: { module_or_path: Promise<Response> }) => Promise<unknown>, serve: (name: string, request: Uint8Array, file: Uint8Array) => void }} */
  const errands = await import(String(new URL("errands.js", import.meta.url)));
  await errands.default({ module_or_path: wasm });
  return errands;
}

const loading = load().catch(() => undefined);
let reportedAt = 0;
/** @type {Uint8Array<ArrayBuffer>[]} */
let parts = [];

const minesweeperWorker = {
  /** @param {number} progress */
  report(progress) {
    if (performance.now() - reportedAt < REPORT_MS) return;
    reportedAt = performance.now();
    postMessage({ progress });
  },

  /** @param {Uint8Array} part a view of the wasm's memory */
  addPart: (part) => parts.push(part.slice()),
};
Object.assign(globalThis, { minesweeperWorker });

addEventListener("message", async ({ data: { name, request, file } }) => {
  const errands = await loading;
  if (!errands) return postMessage({});
  // This tells the page that the worker has arrived.
  postMessage({ progress: 0 });
  try {
    errands.serve(name, request, file);
    postMessage({ parts }, parts.map((part) => part.buffer));
  } catch (error) {
    postMessage({ fault: String(error) });
  }
  parts = [];
});
