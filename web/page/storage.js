// The player's files, by name. All go to localStorage, which a crash cannot outrun. Replays would soon
// fill that, so they move on to IndexedDB, and are fetched only when the game asks for them.
// A picture could fill it alone, so that goes straight there.

import { attempt, takeSlot } from "./slots.js";

const PREFIX = "minesweeper/";
const REPLAYS = "replays";
/** As in src/store/picture.rs. They share the replays' object store. */
const PICTURES = "pictures";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Left to itself, a transaction ends only once the page has heard back about each change, and a reload before then undoes it.
 * @type {(transaction: IDBTransaction) => Promise<unknown>}
 */
export function commit(transaction) {
  transaction.commit();
  return new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
}

/** @type {(folder: string) => string[]} */
function list(folder) {
  const start = `${PREFIX}${folder}/`;
  return attempt(() => Object.keys(localStorage), []).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
}

/** @type {(name: string) => string | undefined} */
const readLocal = (name) => attempt(() => localStorage.getItem(PREFIX + name), null) ?? undefined;
/** @type {(name: string) => void} */
const removeLocal = (name) => attempt(() => localStorage.removeItem(PREFIX + name), undefined);

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

async function connect() {
  const opening = indexedDB.open("minesweeper", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(REPLAYS);
  return settled(opening);
}

/**
 * Safari closes the connection of a tab in the background, so a failure is tried again on a new one.
 * @type {<T>(mode: IDBTransactionMode, use: (replays: IDBObjectStore) => Promise<T>) => Promise<T>}
 */
function withReplays(mode, use) {
  const run = async () => use((await (connection ??= connect())).transaction(REPLAYS, mode).objectStore(REPLAYS));
  return run().catch(() => ((connection = undefined), run()));
}

/** @type {(prefix: string) => Promise<Map<string, string>>} */
const fetchReplays = (prefix) =>
  withReplays("readonly", async (replays) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [names, texts] = await Promise.all([settled(replays.getAllKeys(range)), settled(replays.getAll(range))]);
    return new Map(names.map((name, n) => [String(name), String(texts[n])]));
  });

/** Without `text`, removes it. @type {(name: string, text?: string) => Promise<unknown>} */
const changeReplay = (name, text) =>
  withReplays("readwrite", (replays) => {
    if (text === undefined) replays.delete(name);
    else replays.put(text, name);
    return commit(replays.transaction);
  });

/** @param {() => void} onEvictable called if there is a history, and the browser will not promise to keep it */
export async function openStorage(onEvictable) {
  const slots = await takeSlot((slot) => readLocal(`saves/${slot}.msr`) !== undefined);
  /** @type {Map<string, string> | undefined} */
  let lent;
  /** Replays that had no room in localStorage, once IndexedDB has them. @type {Map<string, string>} */
  const arrived = new Map();
  /** @type {Promise<unknown> | undefined} */
  let askedToPersist;
  let isUnsaved = false;

  /** Some browsers put the question to the player, so it waits for a first finished game. */
  const askToPersist = () => (askedToPersist ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false).then((kept) => kept || onEvictable()));

  /** One that cannot move stays where it is, and is tried again at the next visit. @type {(name: string, text: string) => Promise<void>} */
  const moveOn = (name, text) => changeReplay(name, text).then(() => void (readLocal(name) === text && removeLocal(name)), () => {});

  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

  return {
    ...slots,
    list,

    /** For when the game is up. */
    tidyStorage() {
      // This opens the database. Left until a picture is stored, that takes long enough for a reload to lose it.
      withReplays("readonly", async () => {}).catch(() => {});
      if (list("history").length > 0) askToPersist();
      for (const name of list(REPLAYS)) moveOn(`${REPLAYS}/${name}`, readLocal(`${REPLAYS}/${name}`) ?? "");
    },

    /** @param {boolean} unsaved whether leaving the page now would lose something */
    setUnsaved(unsaved) {
      isUnsaved = unsaved;
    },

    /** @type {(name: string) => string | undefined} */
    read: (name) => readLocal(name) ?? lent?.get(name),

    /** While `then` runs, `read` finds the replays or pictures whose names begin with `prefix`. @type {(prefix: string, then: () => void) => Promise<void>} */
    async lendReplays(prefix, then) {
      // One that moves during the fetch would be in neither place.
      const moving = list(REPLAYS).map((name) => /** @type {const} */ ([`${REPLAYS}/${name}`, readLocal(`${REPLAYS}/${name}`) ?? ""]));
      // The wait also keeps `then` out of the frame that asked. The game reports any replay that it does not find.
      lent = new Map([...(await fetchReplays(prefix).catch(() => [])), ...moving]);
      then();
      lent = undefined;
    },

    /** Says whether it is stored. If not, the game tries again. @type {(name: string, bytes: Uint8Array) => boolean} */
    write(name, bytes) {
      const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
      if (name.startsWith("history/")) askToPersist();
      if (name.startsWith(`${PICTURES}/`)) {
        // The position that was read from it is stored apart, and does without it.
        changeReplay(name, text).catch(() => {});
        return true;
      }
      const isStored = attempt(() => (localStorage.setItem(PREFIX + name, text), true), false);
      if (!name.startsWith(`${REPLAYS}/`)) return isStored;
      if (isStored) moveOn(name, text);
      else if (arrived.get(name) === text) return arrived.delete(name);
      else changeReplay(name, text).then(() => (removeLocal(name), arrived.set(name, text)), () => {});
      return isStored;
    },

    /** @param {string} name */
    remove(name) {
      if (name.startsWith(`${REPLAYS}/`) || name.startsWith(`${PICTURES}/`)) changeReplay(name).catch(() => {});
      removeLocal(name);
    },
  };
}
