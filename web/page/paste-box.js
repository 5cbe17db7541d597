// A box to paste into, for a browser that does not let a page read the clipboard.

import { element } from "./cover.js";

/**
 * @param {{ title: string, open: string, close: string }} labels
 * @param {(text: string) => void} take gets what was typed, or put in by a keyboard that sends no paste
 */
export function showPasteBox({ title, open, close }, take) {
  closePasteBox();
  const dialog = Object.assign(document.createElement("dialog"), { id: "paste-box" });
  const field = Object.assign(document.createElement("textarea"), { rows: 8, placeholder: title, spellcheck: false });
  for (const part of [dialog, field]) part.setAttribute("aria-label", title);
  /** @type {(textContent: string, act: () => void) => HTMLButtonElement} */
  const button = (textContent, act) => Object.assign(document.createElement("button"), { textContent, onclick: act });
  const submit = () => {
    closePasteBox();
    take(field.value);
  };
  dialog.append(field, button(close, closePasteBox), button(open, submit));
  dialog.onclose = () => {
    dialog.remove();
    element("game").focus();
  };
  document.body.append(dialog);
  dialog.showModal();
}

export function closePasteBox() {
  document.querySelector("dialog")?.close();
}
