// Everything that the game needs before it can start, all fetched at once.

import { given } from "./address.js";
import { showProgress } from "./cover.js";

/** A download that has made no progress for this long has failed. */
const STALLED_MS = 30_000;

const stalled = new AbortController();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;

function noteProgress() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => stalled.abort(), STALLED_MS);
}

/**
 * Each translation by its tag: what it calls itself, its name in English, and any fonts of its own.
 * @typedef {Record<string, { name?: string, english?: string, fonts: string[] }>} Languages
 */

/** @returns {TransformStream<Uint8Array, Uint8Array>} */
function countingTowardsProgress() {
  let downloaded = 0;
  return new TransformStream({
    transform(chunk, output) {
      downloaded += chunk.length;
      showProgress(downloaded / Number(document.body.dataset.bytes));
      noteProgress();
      output.enqueue(chunk);
    },
  });
}

/** @param {string | URL} address */
async function fetchOk(address) {
  const response = await fetch(address, { signal: stalled.signal });
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  return response;
}

/** @param {string} file */
const fetchBeside = (file) => fetchOk(new URL(file, import.meta.url));

/** @param {string} file */
const fetchBytes = async (file) => new Uint8Array(await (await fetchOk(file)).arrayBuffer());

/** The offline copy has the game unpacked. A host sends it as xz, which is much smaller than its gzip would be. */
async function compileGame() {
  const kept = navigator.serviceWorker?.controller && (await fetchBeside("game.wasm").catch(() => undefined));
  if (kept?.status === 200) return WebAssembly.compileStreaming(kept);

  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  const packed = (await fetchBeside("game.wasm.xz")).body?.pipeThrough(countingTowardsProgress());
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(packed), { headers: { "content-type": "application/wasm" } }));
}

/**
 * The files that the first board is likely to need. This is only a head start: the game fetches any other when it wants it.
 * @type {(assets: string[], languages: Languages) => string[]}
 */
function likelyNeeds(assets, languages) {
  const theme = given.get("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "default");
  const spoken = (given.get("lang") ?? navigator.language).split("-")[0];
  const tag = Object.keys(languages).find((tag) => tag.split("-")[0] === spoken) ?? "en";
  const starts = ["themes/default/theme.toml", "locales/en.ftl", `locales/${tag}.ftl`];
  // The default theme's pictures are inside the game.
  if (theme !== "default") starts.push(`themes/${theme}/`);
  return [
    ...assets.filter((file) => starts.some((start) => file.startsWith(start))).map((file) => `assets/${file}`),
    ...(languages[tag]?.fonts ?? []).map((font) => `fonts/${font}.ttf`),
  ];
}

/** Gives the host's functions that hand the game its assets. */
async function fetchAssets() {
  /** @type {[string[], Languages, Uint8Array]} */
  const [assets, languages, latin] = await Promise.all([
    fetchOk("assets/index.json").then((response) => response.json()),
    fetchBeside("languages.json").then((response) => response.json()),
    fetchBytes("fonts/latin.ttf"),
  ]);
  const early = new Map([["fonts/latin.ttf", latin]]);
  // The game has its own way with a file that is missing.
  await Promise.allSettled(likelyNeeds(assets, languages).map(async (file) => early.set(file, await fetchBytes(file))));
  return {
    assetFiles: () => assets,

    /** An asset, if it was fetched along with the game. @param {string} file */
    earlyAsset: (file) => early.get(`assets/${file}`),

    /** A font, likewise. `latin` always is. @param {string} name */
    font: (name) => early.get(`fonts/${name}.ttf`),

    /** Waits until the browser has had the chance to show what was drawn. */
    afterThisFrame: () => new Promise((resolve) => setTimeout(resolve)),

    /** @type {(tag: string) => string | undefined} */
    languageName: (tag) => languages[tag]?.name,

    /** @type {(tag: string) => string | undefined} */
    languageNameInEnglish: (tag) => languages[tag]?.english,
  };
}

export async function download() {
  noteProgress();
  const [module, host] = await Promise.all([compileGame(), fetchAssets()]).finally(() => clearTimeout(watchdog));
  return { module, host };
}
