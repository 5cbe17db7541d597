// The functions that the game calls on the page. address.js, download.js, files.js, kept.js and
// storage.js add theirs. The Rust side is src/game/runtime/platform/web/host.rs.

import { leaveCanvas } from "./canvas.js";
import { element, showFailure } from "./cover.js";
import { startErrand } from "./errands.js";
import { decodable, needsBrowser } from "./pictures.js";
import { switchVersion, updateInBackground } from "./updates.js";

const TICK_MS = 15;

/**
 * What the game offers the page.
 * @typedef {object} Game
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} default starts it
 * @property {() => void} wake
 * @property {() => void} back
 * @property {(text: string) => void} pasted
 * @property {(factor: number) => void} pinch
 * @property {() => void} hidden
 * @property {() => void} copied
 * @property {() => void} storageFull
 * @property {() => void} mayBeEvicted
 * @property {() => void} newVersion
 * @property {(name: string, bytes: Uint8Array | undefined) => void} openFile
 * @property {(name: string, bytes: Uint8Array | undefined, across: number, down: number) => void} dropFile
 * @property {(name: string, bytes: Uint8Array | undefined) => void} pictureChosen
 */

/** @param {Game} game */
export function makeHost(game) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let alarm;
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {Map<string, MediaQueryList>} */
  const watched = new Map();

  /** The page stands still while the browser opens its audio, so that is not left to the first click. It rests until a sound is played. */
  function openAudio() {
    const context = new AudioContext();
    context.suspend().catch(() => {});
    return context;
  }

  return {
    /** @param {string} message a problem that the game is also showing */
    log: (message) => console.info(message),

    /** @param {string} message */
    crashed(message) {
      console.error(message);
      showFailure("crash");
    },

    /** The frame under way draws the board, which then takes clicks. */
    ready() {
      queueMicrotask(() => {
        performance.mark("playable");
        element("cover").hidden = true;
        element("game").focus();
        updateInBackground(game.newVersion);
        setTimeout(() => (audio ??= openAudio()));
      });
    },

    decodable,
    leaveCanvas,
    needsBrowser,
    startErrand,
    switchVersion,
    isApple: () => /^(Mac|iP)/.test(navigator.platform),

    /** A browser allows none before the player has lifted a finger from the page. */
    vibrate() {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(TICK_MS);
    },

    /** @param {string} speech for a screen reader */
    announce(speech) {
      element("announcer").textContent = speech;
    },

    /** @type {(wav: Uint8Array, volume: number) => void} */
    play(wav, volume) {
      const context = (audio ??= openAudio());
      /** @param {AudioBuffer} buffer */
      const start = (buffer) => {
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
        source.start();
      };
      Promise.all([context.decodeAudioData(wav.slice().buffer).then(start), context.resume()]).catch(() => console.info("A sound could not be played."));
    },

    /** @param {string} query a media query, which from now on wakes the game when it changes */
    matches(query) {
      const list = watched.get(query) ?? matchMedia(query);
      watched.set(query, list);
      list.onchange = game.wake;
      return list.matches;
    },

    /** @type {(tag: string, title: string) => void} */
    setLanguage(tag, title) {
      document.documentElement.lang = tag;
      document.title = title;
      element("game").setAttribute("aria-label", title);
    },

    /** Seconds ahead of UTC. @param {number} epochMs */
    utcOffset: (epochMs) => -60 * new Date(epochMs).getTimezoneOffset(),

    /** @param {number} ms when to wake the game, in place of any earlier call */
    wakeAfter(ms) {
      clearTimeout(alarm);
      alarm = setTimeout(game.wake, Math.ceil(ms));
    },
  };
}
