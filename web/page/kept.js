// The pictures of a theme that was dropped on the page. They are few, so all are read before the game starts.

import { commit, settled } from "./storage.js";

const FILES = "files";

async function readAll() {
  const opening = indexedDB.open("minesweeper-assets", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const database = await settled(opening);
  const store = database.transaction(FILES).objectStore(FILES);
  const [paths, contents] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
  return { database, entries: paths.map((path, n) => /** @type {[string, Uint8Array]} */ ([path, contents[n]])) };
}

/** @param {() => void} onFull called when a file turns out not to have been stored */
export async function openKeptFiles(onFull) {
  const stored = await readAll().catch(() => undefined);
  const files = new Map(stored?.entries);

  /** The paths that the game has changed in this frame. @type {Set<string>} */
  const changed = new Set();

  /** Stores a frame's changes in one transaction, so that a theme is never left with half of its files. */
  async function storeChanges() {
    const paths = [...changed];
    changed.clear();
    if (!stored) throw new Error("this browser has no IndexedDB");
    const store = stored.database.transaction(FILES, "readwrite").objectStore(FILES);
    for (const path of paths) {
      if (files.has(path)) store.put(files.get(path), path);
      else store.delete(path);
    }
    await commit(store.transaction);
  }

  return {
    keptFiles: () => [...files.keys()],

    /** @param {string} path */
    keptFile: (path) => files.get(path),

    /** Without `bytes`, removes the file. @type {(path: string, bytes: Uint8Array | undefined) => void} */
    keepFile(path, bytes) {
      // They are a view of the game's memory.
      const copy = bytes?.slice();
      if (copy) files.set(path, copy);
      else files.delete(path);
      if (changed.size === 0) queueMicrotask(() => storeChanges().catch(onFull));
      changed.add(path);
    },
  };
}
