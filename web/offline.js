// The service worker. It answers from its own copy of one version, so a visit never waits for the
// server. A new version gets a new worker and a new copy, which waits until no page runs the old.
// It never skips that wait, which can stall a page that is loading through the old worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The build fills in these. The version is also the name of the folder that holds its code. */
const VERSION = "{{version}}";
const FILES = "{{files}}".split("|");
const LANGUAGE_FONTS = "{{languageFonts}}".split("|");

const { scope } = worker.registration;
/** Several copies of the game may share a host, so each cache is named for its path. */
const PREFIX = `minesweeper ${scope} `;
const CACHE = PREFIX + VERSION;
const INDEX = "assets/index.json";
const PATIENCE_MS = 120_000;

/** @type {(file: string) => Promise<Response>} */
const askServer = (file) => fetch(file, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });

/** @type {(file: string) => boolean} */
const isCode = (file) => file.startsWith(`${VERSION}/`);

/** A language is kept only once it has been used. @type {(file: string) => boolean} */
const isOfLanguage = (file) => file.startsWith("assets/locales/") || LANGUAGE_FONTS.includes(file);

/** @type {(files: string[]) => Promise<string[]>} */
async function withoutUnusedLanguages(files) {
  const wanted = await Promise.all(files.map((file) => !isOfLanguage(file) || caches.match(file, { ignoreVary: true })));
  return files.filter((_, n) => wanted[n]);
}

/** Gives the server's page, or throws if it belongs to another version. */
async function pageOfThisVersion() {
  const page = await askServer("./");
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) throw new Error("the server has another version");
  return page;
}

/** Copies the files that a site's owner may swap without a new build. */
async function keepPageAndAssets() {
  await pageOfThisVersion();
  /** @type {string[]} */
  const listed = await (await askServer(INDEX)).json();
  const files = await withoutUnusedLanguages([INDEX, ...listed.map((file) => `assets/${file}`), ...FILES.filter((file) => !isCode(file))]);
  const copies = await Promise.all(
    files.map(async (file) => {
      const response = await askServer(file);
      if (response.status >= 500) throw new Error(`${file}: status ${response.status}`);
      // Read at once, since an unread body holds one of the browser's few connections.
      return new Response(await response.blob(), response);
    }),
  );
  // Asked again, since a new version may have been published meanwhile.
  const page = await pageOfThisVersion();
  const cache = await caches.open(CACHE);
  await Promise.all([cache.put("./", page), ...files.map((file, n) => cache.put(file, copies[n]))]);
}

async function keepEverything() {
  await (await caches.open(CACHE)).addAll(FILES.filter(isCode));
  await keepPageAndAssets();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.slice(scope.length).replace(/[?#].*/, "");
  const kept = await caches.match(["", "index.html"].includes(file) ? "./" : request, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && isOfLanguage(file)) await (await caches.open(CACHE)).put(file, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
// web/page/updates.js sends this.
worker.addEventListener("message", (event) => {
  // If this fails, the copy stays as it is until the next visit.
  if (event.data === "refresh") event.waitUntil(keepPageAndAssets().catch(() => {}));
});
