// Downloads the game and starts it.

import { element, showFailure, showProgress } from "./cover.js";
import { makeFiles } from "./files.js";
import { makeHost } from "./host.js";
import { openStorage } from "./storage.js";

const FONTS = ["latin", "chinese", "chinese-bold"];
/** Keys that the game uses, and that the browser would also act on. */
const GAME_KEYS = new Set(["Tab", " ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Backspace", "F1", "F2"]);

let downloaded = 0;

/** @param {string} path */
async function download(path) {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`${path}: status ${response.status}`);
  const count = new TransformStream({
    transform(chunk, onward) {
      downloaded += chunk.length;
      showProgress(downloaded / Number(document.body.dataset.bytes));
      onward.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(count)).arrayBuffer());
}

/** @param {HTMLElement} canvas */
function keepBrowserOut(canvas) {
  /** @param {Event} event */
  const prevent = (event) => event.preventDefault();
  for (const type of ["contextmenu", "auxclick", "selectstart", "wheel"]) canvas.addEventListener(type, prevent, { passive: false });
  canvas.addEventListener("mousedown", (event) => event.button === 1 && prevent(event));
  canvas.addEventListener("keydown", (event) => GAME_KEYS.has(event.key) && !event.altKey && prevent(event));
  canvas.addEventListener("webglcontextlost", () => showFailure("crash"));
}

/**
 * When a browser emulates a phone, it reports device pixels at the real screen's ratio, and the game
 * would be drawn tiny and blurred. Without that report, winit multiplies by the emulated ratio.
 */
async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry} */
  const page = await new Promise((resolve) => new ResizeObserver(([entry]) => resolve(entry)).observe(document.body));
  const reported = page.devicePixelContentBoxSize?.[0].inlineSize;
  if (reported && Math.abs(reported - page.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

async function start() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return showFailure("webgl");
  probe.getExtension("WEBGL_lose_context")?.loseContext();

  const name = document.body.dataset.game;
  const parts = await Promise.all([
    import(`./${name}.js`),
    download(`${name}.wasm`),
    fetch("assets/index.json").then((response) => response.json()),
    Promise.all(FONTS.map(async (font) => [font, await download(`fonts/${font}.ttf`)])),
    distrustEmulatedPixels(),
  ]).catch(() => showFailure("download"));
  if (!parts) return;

  const [game, wasm, assetFiles, fonts] = parts;
  const host = { ...makeHost(game, Object.fromEntries(fonts), assetFiles), ...makeFiles(game), ...(await openStorage(game.storageFull)) };
  Object.assign(globalThis, { minesweeperHost: host });
  keepBrowserOut(element("game"));
  await game.default({ module_or_path: wasm });
  document.addEventListener("visibilitychange", () => document.hidden && game.hidden());
}

start().catch((error) => {
  console.error(error);
  showFailure("crash");
});
