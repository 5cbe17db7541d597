// The functions that the game calls on the page. Their Rust side is src/game/platform/web/host.rs.

import { element, showFailure } from "./cover.js";

/**
 * What the game offers the page.
 * @typedef {object} Game
 * @property {() => void} wake
 * @property {() => void} hidden
 */

/**
 * @param {Game} game
 * @param {Record<string, Uint8Array>} fonts
 * @param {string[]} assetFiles
 */
export function makeHost(game, fonts, assetFiles) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let alarm;
  /** @type {Map<string, MediaQueryList>} */
  const watched = new Map();

  return {
    /** @param {string} message a problem that the game is also showing */
    log: (message) => console.info(message),

    /** @param {string} message */
    crashed(message) {
      console.error(message);
      showFailure("crash");
    },

    /** The board can be drawn. */
    ready() {
      element("cover").hidden = true;
      element("game").focus();
      navigator.serviceWorker?.register("offline.js").catch(() => console.info("The game will not work offline."));
    },

    /** The address's parameters: a name, its value, the next name, and so on. */
    parameters: () => [...new URLSearchParams(location.search)].flat(),

    /** @param {string} query a media query, which from now on wakes the game when it changes */
    matches(query) {
      const list = watched.get(query) ?? matchMedia(query);
      watched.set(query, list);
      list.onchange = game.wake;
      return list.matches;
    },

    /** @param {string} name */
    font: (name) => fonts[name],

    assetFiles: () => assetFiles,

    /** @type {(tag: string, title: string) => void} */
    setLanguage(tag, title) {
      document.documentElement.lang = tag;
      document.title = title;
      element("game").ariaLabel = title;
    },

    /** @param {number} ms when to wake the game, in place of any earlier call */
    wakeAfter(ms) {
      clearTimeout(alarm);
      alarm = setTimeout(game.wake, Math.ceil(ms));
    },
  };
}
