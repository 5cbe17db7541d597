// The real dist/ in headless Chromium. Every test also fails on any error in the console.

import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { QUERY, SAFE, picture } from "./board.js";
import { launchChromium } from "./browsers.js";
import { eventually } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

test("the mouse flags, loses, and after a resize wins", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit(QUERY);
  await table.findBoard(8, 4);
  await table.page.evaluate(() => addEventListener("contextmenu", (event) => (document.body.dataset.menu = String(!event.defaultPrevented))));
  await table.click(1, 1);
  await table.click(6, 0, "right");
  await table.expect(picture({ "6,0": "flag" }));
  assert.equal(await table.page.getAttribute("body", "data-menu"), "false");
  await table.click(3, 0);
  await table.expect(picture({ "6,0": "wrong_flag", "3,0": "exploded" }, "mine"));

  await table.visit(QUERY);
  await table.findBoard(8, 4);
  const before = table.board.tile;
  await table.click(1, 1);
  await table.page.setViewportSize({ width: 420, height: 700 });
  await eventually(async () => {
    await table.findBoard(8, 4);
    assert.ok(table.board.tile < before);
  });
  // No hand is this quick. After a key, the next click is not taken for half of a double click on a board that has moved.
  await table.page.keyboard.press("F9");
  for (const [x, y] of SAFE) await table.click(x, y);
  await table.expect(picture({}, "flag", true));
});

test("a phone at pixel ratio 3 is played by touch", async (t) => {
  const table = await Table.open(t, browser, { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });
  await table.visit(QUERY);
  await table.findBoard(8, 4);
  assert.deepEqual(await table.page.evaluate(() => [...document.querySelectorAll("canvas")].map((c) => [c.width, c.height])), [[1080, 1920]]);
  const screen = await table.page.context().newCDPSession(table.page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...points: number[][]) => Promise<unknown>} */
  const touch = (type, ...points) => screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });

  await table.page.touchscreen.tap(...table.centre(1, 1));
  await table.expect(picture());
  // A long press ticks once it counts, and flags when the finger lifts.
  await table.page.evaluate(() => void (navigator.vibrate = () => Boolean(performance.mark("tick"))));
  await touch("touchStart", table.centre(2, 3));
  await table.marked("tick");
  await touch("touchEnd");
  await table.expect(picture({ "2,3": "flag" }));

  // A drag, then a pinch out and back in, all over mines.
  await Promise.all([touch("touchStart", table.centre(3, 0)), touch("touchMove", table.centre(5, 2)), touch("touchEnd")]);
  await Promise.all([touch("touchStart", table.centre(3, 2), table.centre(5, 2)), touch("touchMove", table.centre(2, 2), table.centre(6, 2))]);
  await eventually(async () => assert.equal(table.extent(await table.screenshot(), 0x5ad7d7)[2], 1080));
  await touch("touchEnd");
  await table.page.keyboard.press("0");
  await table.expect(picture({ "2,3": "flag" }));
});

test("a pen is a finger, so the flag switch holds for it", async (t) => {
  const table = await Table.open(t, browser, { hasTouch: true });
  await table.page.addInitScript(() => (localStorage["minesweeper/settings.toml"] ??= "version = 1\ntap_flags = true\n"));
  await table.visit(QUERY);
  await table.findBoard(8, 4);
  const screen = await table.page.context().newCDPSession(table.page);
  for (const [cell, expected] of /** @type {const} */ ([[[1, 1], picture()], [[3, 0], picture({ "3,0": "flag" })]])) {
    const [x, y] = table.centre(cell[0], cell[1]);
    /** @param {"mousePressed" | "mouseReleased"} type */
    const pen = (type) => screen.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, pointerType: "pen" });
    await Promise.all([pen("mousePressed"), pen("mouseReleased")]);
    await table.expect(expected);
  }
});

test("a fair game wins either side of a coin toss, and a strict one loses a lucky guess", async (t) => {
  const table = await Table.open(t, browser);
  // The mine is dealt to 3,0, so the first game has to move it.
  for (const [row, cleared] of ["0 0 1 1 / 0 0 1 flag", "0 0 1 flag / 0 0 1 1"].entries()) {
    await table.visit("width=4&height=2&mines=1&mode=fair&seed=2");
    await table.findBoard(4, 2);
    await table.click(0, 0);
    await table.expect("0 0 1 hidden / 0 0 1 hidden");
    await table.click(3, row);
    await table.expect(cleared);
  }

  await table.visit(`${QUERY.replace("opening", "fair")}&strict`);
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.expect(picture());
  // It has no mine as dealt, but 3,1 is provably safe.
  await table.click(6, 0);
  await table.hear(/You hit a mine/);
});

test("a bad parameter gives a message and the default board", async (t) => {
  const table = await Table.open(t, browser);
  const message = table.page.waitForEvent("console", { predicate: (line) => line.text().includes("“level=huge” was not understood"), timeout: 120_000 });
  await table.visit("level=huge&width=20");
  await message;
  await table.findBoard(9, 9);
});

test("leaving the tab pauses", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit(QUERY);
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.expect(picture());
  await table.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await eventually(async () => assert.equal(table.extent(await table.screenshot(), 0x5ad7d7)[2], 0));
  await table.page.keyboard.press("p");
  await table.expect(picture());
});

test("a failed download and a lack of WebGL2 each get a plain message", async (t) => {
  const table = await Table.open(t, browser);
  rmSync(table.site.path("fonts/latin.ttf"));
  await table.page.goto(table.site.url);
  await table.page.locator("#message").getByText("could not be downloaded").waitFor();
  assert.match(table.errors.splice(0).join(), /404/);
  cpSync("dist/fonts/latin.ttf", table.site.path("fonts/latin.ttf"));
  await table.page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await table.page.reload();
  await table.page.getByText("needs WebGL2").waitFor();
});
