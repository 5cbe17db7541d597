// Files and text passing between the game and the player.

import { element } from "./cover.js";
import { closePasteBox, showPasteBox } from "./paste-box.js";

/** More than this would exhaust a page's memory. A backup can be larger than any board. */
const MOST_BYTES = 256 << 20;
/** The most files taken at once. A theme has about twenty. */
const MOST_FILES = 100;

/**
 * A dropped file, or the files just inside a dropped folder.
 * @param {DataTransferItem} item
 * @returns {Promise<File[]>}
 */
async function filesOf(item) {
  const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
  if (!entry?.isDirectory) return file ? [file] : [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** One read gives up to a hundred, or more. @type {FileSystemEntry[]} */
  const inside = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  const entries = /** @type {FileSystemFileEntry[]} */ (inside.filter(({ isFile, name }) => isFile && !name.startsWith(".")));
  return Promise.all(entries.map((entry) => new Promise((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))))));
}

/**
 * A spreadsheet copies a picture of the cells along with their lines of text. Other pictures come with a name or an address.
 * @param {string} text
 */
const isOfCells = (text) => text.trim().includes("\n");

/** @param {import("./host.js").Game} game */
export function makeFiles(game) {
  /**
   * The game gets them all in one frame, so that it can see a theme in them.
   * @param {Iterable<File>} given
   * @param {typeof game.openFile} deliver
   */
  async function hand(given, deliver = game.openFile) {
    const files = [...given].slice(0, MOST_FILES);
    let room = MOST_BYTES;
    /** One that cannot be read is handed over empty, and the game names it. @param {File} file */
    async function read(file) {
      if (file.size > room) return { name: file.name, bytes: undefined };
      room -= file.size;
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))) };
    }
    for (const { name, bytes } of await Promise.all(files.map(read))) deliver(name, bytes);
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const files = (await Promise.all([...(event.dataTransfer?.items ?? [])].map(filesOf))).flat();
    const { left, top, width, height } = element("game").getBoundingClientRect();
    const across = (event.clientX - left) / width;
    const down = (event.clientY - top) / height;
    // A single picture may be aimed at a sprite in the workshop.
    if (files.length === 1) hand(files, (name, bytes) => game.dropFile(name, bytes, across, down));
    else hand(files);
  });
  addEventListener("paste", ({ clipboardData }) => {
    closePasteBox();
    const text = clipboardData?.getData("text/plain");
    const files = clipboardData?.files ?? [];
    if (text && (files.length === 0 || isOfCells(text))) game.pasted(text);
    else hand(files);
  });
  /** It fails where the browser or the player refuses. */
  async function readClipboard() {
    const [item] = await navigator.clipboard.read();
    const text = item?.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "";
    if (item?.types.includes("image/png") && !isOfCells(text)) await hand([new File([await item.getType("image/png")], "image.png")]);
    else game.pasted(text);
  }
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.onchange = () => hand(chooser.files ?? []).then(() => (chooser.value = ""));
  const pictureChooser = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
  pictureChooser.onchange = () => hand(pictureChooser.files ?? [], game.pictureChosen).then(() => (pictureChooser.value = ""));

  return {
    chooseFile: () => chooser.click(),
    choosePicture: () => pictureChooser.click(),

    /** @type {(name: string, bytes: Uint8Array) => void} */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes.slice()]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** Where the clipboard is refused, the text is shown to be copied by hand. @param {string} text */
    copy(text) {
      (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(game.copied, () => prompt(document.title, text));
    },

    /** @type {(title: string, open: string, close: string) => void} */
    paste(title, open, close) {
      readClipboard().catch(() => showPasteBox({ title, open, close }, game.pasted));
    },
  };
}
