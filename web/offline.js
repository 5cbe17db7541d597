// The service worker. It answers from its own copy of one version, so a visit never waits for the
// server. Only good answers go into the copy, and whatever it lacks is fetched again. A new version gets
// a new worker and a new copy, which waits until the player asks for it, or no page runs the old.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The build fills in these. The version is also the name of the folder that holds its code. */
const VERSION = "{{version}}";
const FILES = "{{files}}".split("|");
const LANGUAGE_FONTS = "{{languageFonts}}".split("|");

const { scope } = worker.registration;
/** Several copies of the game may share a host, so each cache is named for its path. */
const PREFIX = `minesweeper ${scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = "./";
const INDEX = "assets/index.json";
const ENGLISH = "assets/locales/en.ftl";
/** It is sent packed, and kept ready to compile. */
const WASM = `${VERSION}/game.wasm`;
/** The index's stamp when the copy was last brought up to date, and the time of that. */
const CHECKED = "checked.json";
/** A file that was swapped with no change to the index is found after this long. */
const RECHECK_MS = 7 * 24 * 3600_000;
const PATIENCE_MS = 120_000;
const AT_ONCE = 4;

importScripts(`${VERSION}/xz.js`);

/** @type {(file: string) => boolean} */
const isCode = (file) => file.startsWith(`${VERSION}/`);

/** A theme's name may have characters that mean something in an address. @type {(file: string) => string} */
const escaped = (file) => file.replace(/[%#?]/g, encodeURIComponent);

/** A language is kept only once it has been used, except English, which every visit reads. @type {(file: string) => boolean} */
const isOfLanguage = (file) => (file.startsWith("assets/locales/") && file !== ENGLISH) || LANGUAGE_FONTS.includes(file);

/** @type {(file: string) => Promise<Response | undefined>} */
const kept = (file) => caches.match(file, { cacheName: CACHE, ignoreVary: true });

/** A host in trouble may answer anything with a page of its own, or with that of another version. @type {(file: string, response: Response) => Promise<boolean>} */
async function isGood(file, response) {
  if (response.status !== 200) return false;
  return file === PAGE ? (await response.clone().text()).includes(VERSION) : !response.headers.get("content-type")?.includes("text/html");
}

/** @type {(file: string, cache: RequestCache) => Promise<Response>} */
async function fetchGood(file, cache) {
  if (file === WASM) {
    const { XzReadableStream } = Reflect.get(self, "xz-decompress");
    const packed = await fetchGood(`${WASM}.xz`, cache);
    return new Response(new XzReadableStream(packed.body), { headers: { "content-type": "application/wasm" } });
  }
  const response = await fetch(file, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!(await isGood(file, response))) throw new Error(`${file}: status ${response.status}`, { cause: response.status });
  return response;
}

/** It is read whole before it replaces anything. @type {(file: string, response: Response) => Promise<void>} */
const keep = async (file, response) => (await caches.open(CACHE)).put(file, new Response(await response.blob(), response));

/** Stops at the first refusal, since a host that limits requests would refuse the rest. @type {(files: string[], cache: RequestCache) => Promise<unknown>} */
function fetchAndKeep(files, cache) {
  const waiting = [...files];
  async function work() {
    for (let file; (file = waiting.shift()); ) {
      try {
        await keep(file, await fetchGood(file, cache));
      } catch (error) {
        // The site's owner may take a theme away.
        if (file.startsWith("assets/") && /** @type {Error} */ (error).cause === 404) continue;
        waiting.length = 0;
        throw error;
      }
    }
  }
  return Promise.all(Array.from({ length: AT_ONCE }, work));
}

/**
 * One request tells whether the site has changed. If not, only what the copy lacks is fetched.
 * @param {boolean} isBroken the game could not start from the copy, so none of that is trusted
 */
async function bringUpToDate(isBroken) {
  const index = await fetchGood(INDEX, "no-cache");
  const listing = await index.clone().text();
  const stamp = [index.headers.get("etag"), index.headers.get("last-modified"), listing].join();
  /** @type {{ stamp: string, at: number, files: string[] } | undefined} */
  const checked = await (await kept(CHECKED))?.json();
  const isCurrent = !isBroken && checked?.stamp === stamp && Date.now() - checked.at < RECHECK_MS;

  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  /** @type {(file: string) => boolean} */
  const has = (file) => held.has(new URL(file, scope).href);
  if (isCurrent && checked.files.every(has)) return;

  // This throws if the host has another version, whose assets must not join this one's code.
  const page = await fetchGood(PAGE, "no-cache");
  const listed = /** @type {string[]} */ (JSON.parse(listing)).map((file) => `assets/${escaped(file)}`);
  const all = [...FILES, ...listed];
  // An older version's copy knows which languages are in use.
  const isWanted = await Promise.all(all.map((file) => !isOfLanguage(file) || caches.match(file, { ignoreVary: true })));
  const files = all.filter((_, n) => isWanted[n]);
  // The page has just fetched the code, and a folder of code never changes.
  await fetchAndKeep(files.filter((file) => isCode(file) && (isBroken || !has(file))), isBroken ? "reload" : "default");
  await fetchAndKeep(files.filter((file) => !isCode(file) && !(isCurrent && has(file))), "no-cache");
  await keep(INDEX, index);
  await keep(PAGE, page);
  const copied = (await cache.keys()).map(({ url }) => url);
  await cache.put(CHECKED, new Response(JSON.stringify({ stamp, at: isCurrent ? checked.at : Date.now(), files: copied })));
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const path = event.request.url.slice(scope.length).replace(/[?#].*/, "");
  const file = ["", "index.html"].includes(path) ? PAGE : path;
  const copy = await kept(file).catch(() => undefined);
  // Without its code, the page is of no use if the host has moved on to another version.
  if (copy && (file !== PAGE || (await kept(WASM)))) return copy;
  if (file === WASM) return new Response(null, { status: 204 });

  const response = await fetch(event.request);
  if (isOfLanguage(file) && (await isGood(file, response))) event.waitUntil(keep(file, response.clone()).catch(() => {}));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(bringUpToDate(false)));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
// web/page/updates.js sends these. After a failure, the next visit tries again.
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else event.waitUntil(bringUpToDate(event.data === "mend").catch(() => {}));
});
