// Downloads the game and starts it.

import { given, makeAddress } from "./address.js";
import { countWheelInNotches, distrustEmulatedPixels, hasWebGl2, ignoreFalseExits, keepBrowserOut, passOnPinches, recoverFromLostGraphics, takePensForFingers } from "./canvas.js";
import { element, showFailure } from "./cover.js";
import { download } from "./download.js";
import { startWorker } from "./errands.js";
import { makeFiles } from "./files.js";
import { makeHost } from "./host.js";
import { openKeptFiles } from "./kept.js";
import { openStorage } from "./storage.js";
import { mendCopy } from "./updates.js";

async function start() {
  element("stuck").remove();
  // The browser's graphics and storage start up while the game downloads.
  const downloading = Promise.all([import(String(new URL("game.js", import.meta.url))), download()]).catch(() => undefined);
  if (!hasWebGl2()) return showFailure("webgl");
  const onFull = () => game.storageFull();
  const [parts, storage, kept] = await Promise.all([downloading, openStorage(() => game.mayBeEvicted()), openKeptFiles(onFull), distrustEmulatedPixels()]);
  if (!parts) return mendCopy(), showFailure("download");
  if (given.get("play")?.startsWith("daily")) startWorker();

  /** @type {import("./host.js").Game} */
  const game = parts[0];
  const { module, host } = parts[1];
  Object.assign(globalThis, { minesweeperHost: { ...host, ...storage, ...kept, ...makeHost(game), ...makeFiles(game), ...makeAddress(game) } });
  keepBrowserOut();
  ignoreFalseExits();
  takePensForFingers();
  countWheelInNotches();
  passOnPinches(game);
  await game.default({ module_or_path: module });
  recoverFromLostGraphics(game);
  storage.tidyStorage();
  document.addEventListener("visibilitychange", () => document.hidden && game.hidden());
}

start().catch((error) => {
  console.error(error);
  mendCopy();
  showFailure("crash");
});
