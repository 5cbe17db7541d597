// What the page shows before the game can draw, or when it cannot.

import { given } from "./address.js";

/** The game's own translations are inside the download, so these few live here. */
const MESSAGES = {
  webgl: ["This game needs WebGL2, which this browser has switched off or does not have.", "本游戏需要 WebGL2，但此浏览器不支持或已将其关闭。"],
  download: ["The game could not be downloaded. Check your connection, then reload the page.", "游戏下载失败。请检查网络连接，然后刷新页面。"],
  crash: ["The game has stopped. Reload the page to carry on from where it was last saved.", "游戏已停止。刷新页面即可从上次保存处继续。"],
};

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

export function showWaiting() {
  element("progress").removeAttribute("value");
  element("cover").hidden = false;
}

/** @param {keyof typeof MESSAGES} cause */
export function showFailure(cause) {
  const language = given.get("lang") ?? navigator.language;
  element("message").textContent = MESSAGES[cause][language.startsWith("zh") ? 1 : 0];
  element("progress").hidden = true;
  element("cover").hidden = false;
}
