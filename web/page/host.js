// The functions that the game calls on the page. Their Rust side is src/game/platform/web/host.rs.

import { element, showFailure } from "./cover.js";

/**
 * What the game offers the page.
 * @typedef {object} Game
 * @property {() => void} wake
 * @property {() => void} hidden
 * @property {() => void} copied
 * @property {() => void} storageFull
 * @property {(name: string, bytes: Uint8Array | undefined) => void} openFile
 */

/**
 * @param {Game} game
 * @param {Record<string, Uint8Array>} fonts
 * @param {string[]} assetFiles
 */
export function makeHost(game, fonts, assetFiles) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let alarm;
  /** Made at the first sound, since a browser allows none before the player does something. @type {AudioContext | undefined} */
  let audio;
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

    /** @param {string} speech for a screen reader */
    announce(speech) {
      element("announcer").textContent = speech;
    },

    /** @type {(wav: Uint8Array, volume: number) => void} */
    play(wav, volume) {
      const context = (audio ??= new AudioContext());
      /** @param {AudioBuffer} buffer */
      const start = (buffer) => {
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
        source.start();
      };
      Promise.all([context.decodeAudioData(wav.slice().buffer).then(start), context.resume()]).catch(() => console.info("A sound could not be played."));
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

    isReload: () => /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]?.type !== "navigate",

    /** Seconds ahead of UTC. @param {number} epochMs */
    utcOffset: (epochMs) => -60 * new Date(epochMs).getTimezoneOffset(),

    /** @param {number} ms when to wake the game, in place of any earlier call */
    wakeAfter(ms) {
      clearTimeout(alarm);
      alarm = setTimeout(game.wake, Math.ceil(ms));
    },
  };
}
