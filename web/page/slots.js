// Which save slot this tab has, so that no two tabs write the same files.

const PREFIX = "minesweeper/";
const OWN_SLOT = `${PREFIX}slot`;
/** As in src/store/saves.rs. The number itself stands for no slot. */
const SLOTS = 16;
const RENEW_EVERY_MS = 20_000;
/** A tab in the background runs its timers once a minute. */
const LEASE_MS = 150_000;

/**
 * A browser that forbids storage throws at any use of it.
 * @type {<T>(use: () => T, otherwise: T) => T}
 */
export function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/**
 * @typedef {object} Hold
 * @property {() => boolean} isHeld
 * @property {() => void} release
 */

/** @type {(slot: number) => Promise<Hold | undefined>} */
const lock = (slot) =>
  new Promise((resolve) => {
    /** @type {(granted: Lock | null) => Promise<void> | void} */
    const hold = (granted) => (granted ? new Promise((release) => resolve({ isHeld: () => true, release })) : resolve(undefined));
    navigator.locks.request(`${PREFIX}${slot}`, { ifAvailable: true }, hold).catch(() => resolve(lease(slot)));
  });

/**
 * Without HTTPS there are no locks, so a tab writes its name on a slot. A tab that crashed cannot rub
 * that out, so it lapses, and one that was only asleep for so long finds its slot taken.
 * @type {(slot: number) => Hold | undefined}
 */
function lease(slot) {
  const [key, name] = [`${PREFIX}leases/${slot}`, String(Math.random())];
  const read = () => attempt(() => localStorage.getItem(key), null)?.split(" ");
  const isHeld = () => (read()?.[0] ?? name) === name;
  const sign = () => attempt(() => localStorage.setItem(key, `${name} ${Date.now()}`), undefined);
  const rubOut = () => isHeld() && attempt(() => localStorage.removeItem(key), undefined);
  if (Date.now() - Number(read()?.[1]) < LEASE_MS) return undefined;
  sign();
  const ended = new AbortController();
  const renew = () => isHeld() && sign();
  const renewing = setInterval(renew, RENEW_EVERY_MS);
  addEventListener("pagehide", rubOut, ended);
  addEventListener("pageshow", renew, ended);
  return { isHeld, release: () => (clearInterval(renewing), ended.abort(), rubOut()) };
}

/**
 * Takes a free slot until the tab closes: the one that it had before a reload, or else one with a game in it.
 * @param {(slot: number) => boolean} hasGame
 */
export async function takeSlot(hasGame) {
  const before = attempt(() => sessionStorage.getItem(OWN_SLOT), null);
  /** @type {(slot: number) => number} */
  const appeal = (slot) => (String(slot) === before ? 2 : Number(hasGame(slot)));
  const slots = [...Array(SLOTS).keys()];
  /** The games of tabs that have closed are held too, until the game has put them under Continue. @type {Map<number, Hold>} */
  const held = new Map();
  for (const slot of slots.toSorted((a, b) => appeal(b) - appeal(a))) {
    const hold = (held.size === 0 || hasGame(slot)) && (await (navigator.locks ? lock(slot) : lease(slot)));
    if (hold) held.set(slot, hold);
  }
  let [own = SLOTS] = held.keys();

  function slot() {
    if (held.get(own)?.isHeld() === false) {
      /** @type {(slot: number) => boolean} */
      const take = (slot) => {
        const hold = !hasGame(slot) && lease(slot);
        return Boolean(hold && held.set(slot, hold));
      };
      own = slots.find(take) ?? SLOTS;
    }
    attempt(() => sessionStorage.setItem(OWN_SLOT, String(own)), undefined);
    return own;
  }

  return {
    slot,
    /** @param {number} slot */
    claim: (slot) => held.has(slot),
    /** @param {number} other */
    release(other) {
      if (other === own) return;
      held.get(other)?.release();
      held.delete(other);
    },
  };
}
