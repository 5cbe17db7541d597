// The page's side of web/offline.js. Without HTTPS there are no service workers, and this does nothing.

/** The worker keeps a language as it passes through, so those that came before the worker are asked for again. */
function keepLanguagesSoFar() {
  const asked = new Set();
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      if (!/\.(ftl|ttf)$/.test(name) || asked.has(name)) continue;
      asked.add(name);
      fetch(name).then((response) => response.blob()).catch(() => {});
    }
  }).observe({ type: "resource", buffered: true });
}

const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {() => void} onNewVersion */
async function register(onNewVersion) {
  const own = (registration = await workers?.register("offline.js"));
  const look = () => own?.waiting && workers?.controller && onNewVersion();
  const watch = () => own?.installing?.addEventListener("statechange", look);
  own?.addEventListener("updatefound", watch);
  watch();
  look();
  await own?.update();
}

/** Has the game copied for later visits, or that copy brought up to date. @param {() => void} onNewVersion */
export function updateInBackground(onNewVersion) {
  let hasWorker = Boolean(workers?.controller);
  workers?.controller?.postMessage("refresh");
  // After the first worker, a change means that another tab has switched.
  workers?.addEventListener("controllerchange", () => {
    if (hasWorker) onNewVersion();
    else keepLanguagesSoFar();
    hasWorker = true;
  });
  register(onNewVersion).catch(() => console.info("The game's offline copy could not be updated."));
}

export function switchVersion() {
  if (!registration?.waiting) return location.reload();
  workers?.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}

/** The game could not start, so its copy is fetched again, and any new version is taken unasked. */
export function mendCopy() {
  if (!workers?.controller) return;
  workers.controller.postMessage("mend");
  register(() => registration?.waiting?.postMessage("take over")).catch(() => {});
}
