// The game as one part of a browser: its history, address, focus, clipboard and graphics.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { QUERY, picture } from "./board.js";
import { launchChromium } from "./browsers.js";
import { eventually } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

/** A visitor who has made the first click. @param {import("node:test").TestContext} t */
async function player(t) {
  const table = await Table.open(t, browser);
  await table.visit(`${QUERY}&from=friend`);
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.expect(picture());
  return table;
}

test("Back closes each sheet, and only then leaves the page", async (t) => {
  const table = await player(t);
  /** @param {string | null} state */
  const reach = (state) => table.page.waitForFunction((state) => history.state === state, state, { polling: 100 });
  const back = () => table.page.evaluate(() => history.back());

  await table.choose("Settings");
  await reach("inside");
  await back();
  await table.hear(/Menu/);
  await reach("inside");
  await back();
  await table.expect(picture());
  await reach(null);

  // A sheet that is closed some other way leaves no entry behind.
  await table.press("Escape");
  await reach("inside");
  await table.page.keyboard.press("Escape");
  await reach(null);
  await table.page.goBack();
  assert.equal(table.page.url(), "about:blank");
});

test("the mouse's Back button closes one sheet, and speech that repeats is said again", async (t) => {
  const table = await player(t);
  const said = await table.press("r");
  await eventually(async () => assert.equal(await table.page.textContent("#announcer"), ""));
  assert.equal(await table.press("r"), said);

  await table.choose("Settings");
  const screen = await table.page.context().newCDPSession(table.page);
  for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
    await screen.send("Input.dispatchMouseEvent", { type, x: 320, y: 30, button: "back", clickCount: 1 });
  }
  await table.hear(/^Menu/);
  await table.tabTo("Statistics");
});

test("the board's parameters leave the address, and Tab leaves the canvas either way", async (t) => {
  const table = await player(t);
  assert.equal(table.page.url(), `${table.site.url}?theme=teal&from=friend`);
  const focused = () => table.page.evaluate(() => document.activeElement?.id);
  for (const [key, exit] of [["Tab", "after"], ["Shift+Tab", "before"]]) {
    for (let tries = 0; (await focused()) === "game"; tries++) {
      assert.ok(tries < 30, `${key} is trapped`);
      await table.page.keyboard.press(key);
      await table.settle();
    }
    assert.equal(await focused(), exit);
    // Leaving paused the game, and the very first key goes on with it.
    await table.page.keyboard.press("p");
    await table.expect(picture());
  }
});

test("a pinch on a trackpad zooms, and a pasted code opens its board", async (t) => {
  const table = await player(t);
  const { tile } = table.board;
  await table.page.dispatchEvent("#game", "wheel", { ctrlKey: true, deltaY: -10 });
  await eventually(async () => {
    const [, top, , bottom] = table.extent(await table.screenshot(), 0x5ad7d7);
    assert.ok(bottom - top > tile * 4, `${bottom - top} pixels high, with tiles of ${tile}`);
  });
  await table.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "*..*.\n...*.\n..**.\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await table.findBoard(5, 3);
});

test("a link opens a position, and Paste keeps line breaks with or without the clipboard", async (t) => {
  const table = await player(t);
  await table.visit("position=3x2-1HH1HH-right");
  await table.page.keyboard.press("ArrowLeft");
  assert.match(await table.press("r"), /hidden/);
  /** @type {(text: string) => Promise<void>} */
  const kept = (text) => eventually(async () => assert.ok((await table.stored("analysis")).join().includes(text), text));
  await kept("3x2-1HH1HH");
  await kept('"cut":"right"');

  await table.page.evaluate(() => (navigator.clipboard.read = () => Promise.reject(new Error("refused"))));
  await table.page.keyboard.press("Escape");
  await table.choose("Analyse", "Paste");
  await table.page.fill("#paste-box textarea", "H2\nHH");
  await table.page.click("#paste-box button:last-child");
  await kept("2x2-H2HH");

  await table.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.page.evaluate(() => Reflect.deleteProperty(navigator.clipboard, "read"));
  await table.page.evaluate(() => navigator.clipboard.writeText("H3\nHH"));
  await table.page.keyboard.press("Escape");
  await table.choose("Analyse", "Paste");
  // A board of the same size is stored as its changes.
  await kept('"changes":[[5,"3"]]');
});

test("a screenshot of the page, pasted as WebP, opens as its position", async (t) => {
  const table = await player(t);
  const png = (await table.page.screenshot()).toString("base64");
  await table.page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await canvas.convertToBlob({ type: "image/webp" })], "shot.webp", { type: "image/webp" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, png);
  await table.hear(/The picture was read: 8×4/);
  await eventually(async () => assert.match((await table.stored("analysis")).join(), /8x4-001HHHHH002HHHHH012HHHHH01HHHHHH/));
});

test("a WebP of over 50 megapixels is refused without being drawn", async (t) => {
  const table = await player(t);
  await table.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(8000, 6300);
    canvas.getContext("2d");
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await canvas.convertToBlob({ type: "image/webp" })], "huge.webp", { type: "image/webp" }));
    CanvasRenderingContext2D.prototype.drawImage = () => console.error("it was drawn");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await table.hear(/more than 50 megapixels/);
});

test("lost graphics bring the same game back", async (t) => {
  const table = await player(t);
  const restarted = table.page.waitForEvent("framenavigated");
  await table.page.evaluate(() => document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext());
  await restarted;
  await eventually(async () => assert.equal(await table.page.evaluate(() => performance.getEntriesByType("navigation")[0].toJSON().type), "reload"));
  await table.playable();
  await table.page.keyboard.press("p");
  await table.expect(picture());
});
