// Files and text passing between the game and the player.

/** More than this would exhaust a page's memory. A backup can be larger than any board. */
const MOST_BYTES = 256 << 20;

/** @param {import("./host.js").Game} game */
export function makeFiles(game) {
  /** @param {File | undefined} file */
  async function hand(file) {
    if (file) game.openFile(file.name, file.size > MOST_BYTES ? undefined : new Uint8Array(await file.arrayBuffer()));
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    hand(event.dataTransfer?.files[0]);
  });
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = () => hand(chooser.files?.[0]).then(() => (chooser.value = ""));

  return {
    chooseFile: () => chooser.click(),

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

    /** @param {string} question */
    prompt: (question) => prompt(question) ?? undefined,

    address: () => location.origin + location.pathname,
  };
}
