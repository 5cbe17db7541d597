// The service worker. It asks the server first, so a new version or a swapped sprite arrives on the
// next visit, and it falls back on its own copy when there is no answer.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The build fills in both of these. */
const VERSION = "{{version}}";
const FILES = "{{files}}".split("|");

/** Several copies of the game may share a host, so each cache is named for its path. */
const PREFIX = `minesweeper ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 4000;

async function keepEverything() {
  const cache = await caches.open(CACHE);
  /** @type {(file: string) => Request} */
  const fresh = (file) => new Request(file, { cache: "no-cache" });
  await cache.addAll(["./", ...FILES].map(fresh));
  // The assets have built-in copies, so one that has been removed does no harm.
  /** @type {string[]} */
  const assets = (await (await cache.match("assets/index.json"))?.json()) ?? [];
  await Promise.allSettled(assets.map((file) => cache.add(fresh(`assets/${file}`))));
  await worker.skipWaiting();
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const isPage = request.mode === "navigate";
  const cache = await caches.open(CACHE);
  const kept = await cache.match(isPage ? "./" : request, { ignoreVary: true });
  const asked = fetch(new Request(request.url, { cache: "no-cache", redirect: request.redirect }));
  if (!kept) return asked;
  /** @type {Promise<undefined>} */
  const givingUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([asked.catch(() => undefined), givingUp]);
  if (!response || response.status >= 500) return kept;
  // The page and the game change together, and only a whole new cache takes them in.
  if (response.ok && request.url.includes("/assets/")) event.waitUntil(cache.put(request, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event));
});
