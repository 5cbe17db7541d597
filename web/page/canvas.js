// The canvas: which events are the game's alone, the way out by keyboard, and its graphics.

import { element, showFailure, showWaiting } from "./cover.js";

const CURSOR_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"];
/** Keys that the game uses, and that the browser would also act on. */
const GAME_KEYS = new Set([...CURSOR_KEYS, "Tab", " ", "Backspace", "F1", "F2"]);
const MODIFIERS = new Set(["Shift", "Control", "Alt", "Meta"]);
/** The most that one wheel event counts for, in pixels, so that a mouse zooms by 15% a notch. */
const NOTCH = 14;
/** What `wheelDeltaY` counts for one notch of a mouse's wheel. */
const WHEEL_DELTA = 120;
/** How long a browser is given to bring its graphics back. */
const RESTORING_MS = 2000;
/** A page that restarted by itself, and loses its graphics again this soon, gives up. */
const SETTLING_MS = 10_000;
const RESTARTED = "minesweeper/restarted";

const canvas = element("game");

export function hasWebGl2() {
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(probe);
}

/**
 * When a browser emulates a phone, it reports device pixels at the real screen's ratio, and the game
 * would be drawn tiny and blurred. Without that report, winit multiplies by the emulated ratio.
 */
export async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry} */
  const page = await new Promise((resolve) => new ResizeObserver(([entry]) => resolve(entry)).observe(document.body));
  const reported = page.devicePixelContentBoxSize?.[0].inlineSize;
  if (reported && Math.abs(reported - page.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** @param {KeyboardEvent} event */
function isForGame({ key, altKey, ctrlKey, metaKey }) {
  return ((ctrlKey || metaKey) && key.toLowerCase() === "z") || (GAME_KEYS.has(key) && !altKey);
}

export function keepBrowserOut() {
  /** @param {Event} event */
  const prevent = (event) => event.preventDefault();
  for (const type of ["contextmenu", "auxclick", "selectstart", "wheel", "gesturestart"]) canvas.addEventListener(type, prevent, { passive: false });
  canvas.addEventListener("mousedown", (event) => event.button === 1 && prevent(event));
  canvas.addEventListener("keydown", (event) => isForGame(event) && prevent(event));
  for (const exit of [element("before"), element("after")]) {
    exit.addEventListener("keydown", (event) => {
      if (event.key === "Tab" || MODIFIERS.has(event.key)) return;
      canvas.focus();
      if (!canvas.dispatchEvent(new KeyboardEvent("keydown", event))) prevent(event);
    });
  }
}

/** winit takes a pen for a mouse, which has no flag switch, long press or drag. */
export function takePensForFingers() {
  /** @param {Event} event */
  const disguise = (event) => event instanceof PointerEvent && event.pointerType === "pen" && Object.defineProperty(event, "pointerType", { value: "touch" });
  for (const type of ["over", "down", "move", "up", "cancel", "out"]) addEventListener(`pointer${type}`, disguise, { capture: true });
}

/** After a click, WebKit says that the mouse has left the canvas. Keys could then not act under the pointer. */
export function ignoreFalseExits() {
  /** @type {PointerEvent | undefined} */
  let release;
  canvas.addEventListener("pointerup", (event) => (release = event));
  canvas.addEventListener("pointerout", (event) => {
    const hasNotMoved = event.clientX === release?.clientX && event.clientY === release.clientY;
    if (event.pointerType === "mouse" && hasNotMoved) event.stopImmediatePropagation();
  });
}

/**
 * Firefox counts a mouse's wheel in lines, but turns them into pixels if `deltaY` is read before `deltaMode`, as winit
 * does. Those look like a trackpad's. A notch is also several lines, so the game is given notches, as on a desktop.
 */
export function countWheelInNotches() {
  /** @param {WheelEvent & { wheelDeltaY?: number }} event */
  function recount(event) {
    if (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL || !event.wheelDeltaY) return;
    const turned = -event.wheelDeltaY / WHEEL_DELTA;
    // A wheel that spins freely reports parts of a notch.
    const notches = Math.abs(turned) < 1 ? turned : Math.round(turned);
    Object.defineProperties(event, { deltaMode: { value: WheelEvent.DOM_DELTA_LINE }, deltaY: { value: notches } });
  }
  addEventListener("wheel", recount, { capture: true });
}

/**
 * A pinch on a touchpad arrives as a wheel with Ctrl, though no key was pressed.
 * @param {import("./host.js").Game} game
 */
export function passOnPinches(game) {
  /** @param {WheelEvent} event */
  function pinch(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * NOTCH;
    game.pinch(Math.exp(-Math.max(-NOTCH, Math.min(NOTCH, pixels)) / 100));
  }
  addEventListener("wheel", pinch, { capture: true, passive: false });
}

/**
 * Tab has passed the game's last stop. No script can focus the browser's own controls, so the focus
 * goes just outside the canvas, and the next Tab is the browser's.
 * @param {boolean} forward
 */
export const leaveCanvas = (forward) => element(forward ? "after" : "before").focus();

/** Notes a restart, and says whether it is the first in a while. Without storage, no loop could be seen. */
function mayRestart() {
  try {
    const last = Number(sessionStorage.getItem(RESTARTED));
    sessionStorage.setItem(RESTARTED, String(Date.now()));
    return Date.now() - last > SETTLING_MS;
  } catch {
    return false;
  }
}

/**
 * A phone takes the graphics away from a page in the background. Every move is already saved, so the
 * game pauses, and the page restarts once it is in sight.
 * @param {import("./host.js").Game} game
 */
export function recoverFromLostGraphics(game) {
  canvas.addEventListener("webglcontextlost", async (event) => {
    // This asks the browser to restore them.
    event.preventDefault();
    showWaiting();
    game.hidden();
    if (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    await new Promise((resolve) => {
      canvas.addEventListener("webglcontextrestored", resolve);
      setTimeout(resolve, RESTORING_MS);
    });
    if (mayRestart()) location.reload();
    else showFailure("crash");
  });
}
