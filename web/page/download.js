// Everything that the game needs before it can start, all fetched at once.

import { given } from "./address.js";
import { showProgress } from "./cover.js";

/**
 * Each translation by its tag: what it calls itself, and any fonts of its own.
 * @typedef {Record<string, { name?: string, fonts: string[] }>} Languages
 */

/** @param {ReadableStream<Uint8Array>} body */
async function countTowardsProgress(body) {
  let downloaded = 0;
  const reader = body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    downloaded += chunk.value.length;
    showProgress(downloaded / Number(document.body.dataset.bytes));
  }
}

/** @param {string | URL} address */
async function fetchOk(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  return response;
}

/** @param {string} file */
const fetchBeside = (file) => fetchOk(new URL(file, import.meta.url));

/** @param {string} file */
const fetchBytes = async (file) => new Uint8Array(await (await fetchOk(file)).arrayBuffer());

async function compileGame() {
  const response = await fetchBeside("game.wasm");
  // A copy is counted, since a browser keeps compiled code only for the very response that it fetched.
  const copy = response.clone().body;
  // Whoever reads the original hears of a failure too.
  if (copy) countTowardsProgress(copy).catch(() => {});
  // Compiling while downloading is allowed only if the host names the type.
  const typed = response.headers.get("content-type") === "application/wasm";
  return typed ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * The files that the first board is likely to need. This is only a head start: the game fetches any other when it wants it.
 * @type {(assets: string[], languages: Languages) => string[]}
 */
function likelyNeeds(assets, languages) {
  const theme = given.get("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "default");
  const spoken = (given.get("lang") ?? navigator.language).split("-")[0];
  const tag = Object.keys(languages).find((tag) => tag.split("-")[0] === spoken) ?? "en";
  const starts = [`themes/${theme}/`, "themes/default/theme.toml", "locales/en.ftl", `locales/${tag}.ftl`];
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

    /** What a language calls itself. @param {string} tag */
    languageName: (tag) => languages[tag]?.name,
  };
}

export async function download() {
  const [module, host] = await Promise.all([compileGame(), fetchAssets()]);
  return { module, host };
}
