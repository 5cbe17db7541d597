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

/** Has the game copied for later visits, or that copy brought up to date. */
export function updateInBackground() {
  const workers = navigator.serviceWorker;
  if (workers?.controller) workers.controller.postMessage("refresh");
  else workers?.addEventListener("controllerchange", keepLanguagesSoFar, { once: true });
  workers
    ?.register("offline.js")
    .then((registration) => registration.update())
    .catch(() => console.info("The game's offline copy could not be updated."));
}
