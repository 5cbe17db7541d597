// The player's files, by name. Small ones go in localStorage, which a crash cannot outrun. Replays
// would soon fill that, so they go in IndexedDB, and are fetched only when the game asks for them.

const PREFIX = "minesweeper/";
const REPLAYS = "replays";
const OWN_SLOT = `${PREFIX}slot`;
/** As in src/store/saves.rs. */
const SLOTS = 16;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * A browser that forbids storage throws at any use of it.
 * @type {<T>(use: () => T, otherwise: T) => T}
 */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** @type {(folder: string) => string[]} */
function list(folder) {
  const start = `${PREFIX}${folder}/`;
  return attempt(() => Object.keys(localStorage), []).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
}

/** Takes a free save slot until the tab closes: the one that it had before a reload, or else one with a game in it. */
async function claimSlot() {
  const taken = list("saves");
  const own = attempt(() => sessionStorage.getItem(OWN_SLOT), null);
  /** @type {(slot: number) => number} */
  const appeal = (slot) => (String(slot) === own ? 2 : Number(taken.includes(`${slot}.msr`)));
  const slots = [...Array(SLOTS).keys()].sort((a, b) => appeal(b) - appeal(a));
  // Without HTTPS there are no locks, and tabs share one slot.
  if (!navigator.locks) return slots[0];
  for (const slot of slots) {
    const granted = await new Promise((resolve) => {
      /** @type {(lock: Lock | null) => Promise<void> | null} */
      const hold = (lock) => (resolve(Boolean(lock)), lock && new Promise(() => {}));
      navigator.locks.request(`${PREFIX}${slot}`, { ifAvailable: true }, hold).catch(() => resolve(true));
    });
    if (granted) return slot;
  }
  return SLOTS;
}

function openReplays() {
  const opening = indexedDB.open("minesweeper", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(REPLAYS);
  return settled(opening);
}

/** @type {(database: IDBDatabase, prefix: string) => Promise<Map<string, string>>} */
async function fetchReplays(database, prefix) {
  const store = database.transaction(REPLAYS).objectStore(REPLAYS);
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [names, texts] = await Promise.all([settled(store.getAllKeys(range)), settled(store.getAll(range))]);
  return new Map(names.map((name, n) => [String(name), String(texts[n])]));
}

/** @param {() => void} onFull called when a replay turns out not to have been stored */
export async function openStorage(onFull) {
  // Without IndexedDB, replays go in localStorage with everything else.
  const [slot, database] = await Promise.all([claimSlot(), Promise.resolve().then(openReplays).catch(() => undefined)]);
  attempt(() => sessionStorage.setItem(OWN_SLOT, String(slot)), undefined);
  /** @type {Map<string, string> | undefined} */
  let lent;
  /** A browser that is short of space may clear a site's storage, unless asked not to. @type {Promise<unknown> | undefined} */
  let askedToPersist;
  /** A database that the browser has closed gives none. @type {(name: string) => IDBTransaction | undefined} */
  const changing = (name) =>
    name.startsWith(`${REPLAYS}/`) ? attempt(() => database?.transaction(REPLAYS, "readwrite"), undefined) : undefined;

  return {
    slot: () => slot,
    list,

    /** @type {(name: string) => string | undefined} */
    read: (name) => lent?.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name), null) ?? undefined,

    /** While `then` runs, `read` finds the replays whose names begin with `prefix`. @type {(prefix: string, then: () => void) => Promise<void>} */
    async lendReplays(prefix, then) {
      // The wait also keeps `then` out of the frame that asked.
      lent = await (database && fetchReplays(database, prefix).catch(() => undefined));
      then();
      lent = undefined;
    },

    /** Says whether it worked, as far as is known yet. @type {(name: string, text: string) => boolean} */
    write(name, text) {
      // Some browsers put the question to the player, so it waits for a first finished game.
      if (name.startsWith("history/")) askedToPersist ??= navigator.storage?.persist?.().catch(() => {});
      const change = changing(name);
      if (!change) return attempt(() => (localStorage.setItem(PREFIX + name, text), true), false);
      change.onabort = onFull;
      change.objectStore(REPLAYS).put(text, name);
      change.commit();
      return true;
    },

    /** @param {string} name */
    remove(name) {
      changing(name)?.objectStore(REPLAYS).delete(name);
      attempt(() => localStorage.removeItem(PREFIX + name), undefined);
    },
  };
}
