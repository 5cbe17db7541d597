// A whole game in Firefox and in WebKit. Each gets an X server of its own, real clicks and real keys.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { QUERY, SAFE, picture } from "./board.js";
import { firefox, webkit } from "./browsers.js";
import { Sight, eventually } from "./sight.js";
import { Site } from "./site.js";

/** The button that X gives a notch of the wheel as. */
const WHEEL_DOWN = 5;

/** Runs in the page, and tells the server of errors, of the wheel and of what is stored. */
function report() {
  /** @param {unknown} text */
  const tell = (text) => fetch(`report?${encodeURIComponent(String(text))}`);
  console.error = (error) => tell(`error: ${error}`);
  addEventListener("error", ({ message }) => tell(`error: ${message}`));
  addEventListener("unhandledrejection", ({ reason }) => tell(`error: ${reason}`));
  // It reads the event in the order that winit does.
  addEventListener("wheel", (event) => tell(`wheel: ${event.deltaY} in mode ${event.deltaMode}`));
  setInterval(() => performance.getEntriesByName("playable").length && tell(Object.values(localStorage)), 1000);
}

/** Opens a page in a browser on a new screen, until the test ends. @type {(t: import("node:test").TestContext, open: import("./browsers.js").Opener, url: string) => Promise<(program: string, ...words: (string | number)[]) => Promise<Buffer>>} */
async function openScreen(t, open, url) {
  const home = mkdtempSync(join(tmpdir(), "minesweeper-"));
  /** @type {import("node:child_process").ChildProcess[]} */
  const started = [];
  t.after(async () => {
    for (const child of started.reverse()) if (child.kill()) await once(child, "exit");
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x800x24", "-nolisten", "tcp", "-noreset", "-nocursor"], { stdio: ["ignore", "pipe", "ignore"] });
  started.push(server);
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, DISPLAY: `:${parseInt((await once(server.stdout, "data"))[0])}`, NO_AT_BRIDGE: "1" };
  for (const [program, ...words] of [["openbox", "--config-file", "tests/outside/openbox.xml"], open(url, home)]) {
    started.push(spawn(program, words, { env, stdio: "ignore" }));
  }
  return async (program, ...words) => (await promisify(execFile)(program, words.map(String), { env, encoding: "buffer", maxBuffer: Infinity })).stdout;
}

for (const [name, open] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`a game is won and kept in ${name}`, async (t) => {
    const site = await Site.open();
    t.after(() => site.remove());
    writeFileSync(site.path("report"), "");
    site.edit("index.html", "</head>", `<script>(${report})()</script></head>`);
    const run = await openScreen(t, open, `${site.url}?theme=teal&${QUERY}`);
    const sight = new Sight(() => run("import", "-window", "root", "png24:-"), 1);
    /** @type {(x: number, y: number, button?: number) => Promise<unknown>} */
    const click = (x, y, button = 1) => run("xdotool", "mousemove", ...sight.centre(x, y).map(Math.round), "click", button);
    const errors = () => site.reports.filter((text) => text.startsWith("error"));

    await eventually(async () => assert.ok(site.reports.length, "the game did not start"), 240_000);
    assert.deepEqual(errors(), []);
    await sight.findBoard(8, 4);
    await click(1, 1);
    await click(6, 0, 3);
    await sight.expect(picture({ "6,0": "flag" }));
    await run("xdotool", "key", "f");
    await sight.expect(picture());
    if (name === "Firefox") {
      await click(1, 1, WHEEL_DOWN);
      await eventually(async () => assert.ok(site.reports.includes("wheel: 1 in mode 1"), "a notch is not one line"));
    }
    for (const [x, y] of SAFE) await click(x, y);
    await sight.expect(picture({}, "flag", true));
    await eventually(async () => assert.match(site.reports.at(-1) ?? "", /"won":true/));
    assert.deepEqual(errors(), []);
  });
}
