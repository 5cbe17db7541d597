// What the page shows before the game can draw, or when it cannot.

import { given } from "./address.js";

/**
 * The game's own translations are inside the download, so these few live here. They are model-translated.
 * @typedef {"webgl" | "download" | "crash"} Failure
 * @type {Record<string, Record<Failure, string>>}
 */
const MESSAGES = {
  en: {
    webgl: "This game needs WebGL2, which this browser has switched off or does not have.",
    download: "The game could not be downloaded. Check your connection, then reload the page.",
    crash: "The game has stopped. Reload the page to carry on from where it was last saved.",
  },
  de: {
    webgl: "Dieses Spiel braucht WebGL2. In diesem Browser fehlt es oder ist ausgeschaltet.",
    download: "Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.",
    crash: "Das Spiel wurde beendet. Lade die Seite neu, um beim letzten Spielstand weiterzumachen.",
  },
  es: {
    webgl: "Este juego necesita WebGL2, que este navegador no tiene o ha desactivado.",
    download: "No se pudo descargar el juego. Revisa la conexión y recarga la página.",
    crash: "El juego se ha detenido. Recarga la página para seguir desde el último guardado.",
  },
  ja: {
    webgl: "このゲームには WebGL2 が必要ですが、このブラウザーでは無効か、対応していません。",
    download: "ゲームをダウンロードできませんでした。接続を確認して、ページを再読み込みしてください。",
    crash: "ゲームが停止しました。ページを再読み込みすると、最後に保存した所から続けられます。",
  },
  pt: {
    webgl: "Este jogo precisa de WebGL2, que este navegador não tem ou desativou.",
    download: "Não foi possível baixar o jogo. Verifique a conexão e recarregue a página.",
    crash: "O jogo parou. Recarregue a página para continuar de onde ele foi salvo.",
  },
  ru: {
    webgl: "Игре нужен WebGL2, а в этом браузере его нет или он выключен.",
    download: "Не удалось загрузить игру. Проверьте соединение и обновите страницу.",
    crash: "Игра остановилась. Обновите страницу, чтобы продолжить с последнего сохранения.",
  },
  zh: {
    webgl: "本游戏需要 WebGL2，但此浏览器不支持或已将其关闭。",
    download: "游戏下载失败。请检查网络连接，然后刷新页面。",
    crash: "游戏已停止。刷新页面即可从上次保存处继续。",
  },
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

/** @param {Failure} cause */
export function showFailure(cause) {
  const language = (given.get("lang") ?? navigator.language).split("-")[0];
  element("message").textContent = MESSAGES[Object.hasOwn(MESSAGES, language) ? language : "en"][cause];
  element("progress").hidden = true;
  element("cover").hidden = false;
}
