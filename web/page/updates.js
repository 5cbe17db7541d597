// The page's side of web/offline.js. Without HTTPS there are no service workers, and this does nothing.

/** A worker that is slower than this to answer has its turn on the next visit. */
const PATIENCE_MS = 3000;

/** If a new version has been downloaded and no other tab runs this one, reloads into it and says so. */
export async function switchToNewVersion() {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return false;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    // Not when it first takes control: a reload then would have to wait for it to finish starting.
    waiting.onstatechange = () => waiting.state === "activated" && (location.reload(), resolve(true));
    port1.onmessage = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, false);
    waiting.postMessage("take over", [port2]);
  });
}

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
