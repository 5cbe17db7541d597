// A theme as one file: dropped on the page, opened, exported, and added to the site.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { eventually } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

const ZIPS = "tests/fixtures/theme-zips";
const FILES = ["LICENSE", "flag.png", "icons/menu.png", "theme.toml"];

/** Waits until the page keeps exactly these files of the player's themes. @type {(table: Table, paths: string[]) => Promise<unknown>} */
const expectKept = (table, paths) =>
  eventually(async () => assert.deepEqual(await table.page.evaluate("minesweeperHost.keptFiles().sort()"), paths.toSorted()));

/** @type {(theme: string) => string[]} */
const filesOf = (theme) => FILES.map((file) => `themes/${theme}/${file}`);

test("a dropped zip is installed and kept, and replaces a theme only after asking", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit("");
  await table.drop("gift.zip", readFileSync(`${ZIPS}/info-zip.zip`));
  await expectKept(table, filesOf("Café"));
  await eventually(async () => assert.match((await table.stored("settings")).join(), /Café/));
  await table.reload();
  await expectKept(table, filesOf("Café"));

  await table.page.evaluate('minesweeperHost.keepFile("themes/Café/mine.png", minesweeperHost.keptFile("themes/Café/flag.png"))');
  await table.drop("gift.zip", readFileSync(`${ZIPS}/python.zip`));
  await table.hear(/You already have a different theme/);
  await table.tabTo("Replace");
  await expectKept(table, [...filesOf("Café"), "themes/Café/mine.png"]);
  await table.page.keyboard.press("Enter");
  await expectKept(table, filesOf("Café"));

  await table.drop("locked.zip", readFileSync(`${ZIPS}/info-zip-password.zip`));
  await table.hear(/locked.zip: it is locked with a password/);
});

test("a theme is kept whole though the page is reloaded the moment that it is chosen", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit("");
  await table.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    /** @type {typeof setItem} */
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      if (text.includes("Café")) location.reload();
    };
  });
  await Promise.all([table.page.waitForEvent("domcontentloaded"), table.drop("gift.zip", readFileSync(`${ZIPS}/info-zip.zip`))]);
  await table.playable();
  await expectKept(table, filesOf("Café"));
});

test("Open installs a zip with no top folder, under the zip's name", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit("");
  await table.choose("Share and files");
  await table.tabTo("Open a file");
  const [chooser] = await Promise.all([table.page.waitForEvent("filechooser"), table.page.keyboard.press("Enter")]);
  await chooser.setFiles({ name: "snow (1).zip", mimeType: "application/zip", buffer: readFileSync(`${ZIPS}/info-zip-flat.zip`) });
  await expectKept(table, filesOf("snow"));
});

test("a theme that was added to the site is fetched, and its export installs in another browser", async (t) => {
  const table = await Table.open(t, browser, { viewport: { width: 1280, height: 800 } });
  // `minesweeper add-theme` does this much.
  cpSync("assets/themes/dark/flag.png", table.site.path("assets/themes/First snow/flag.png"));
  table.site.edit("assets/index.json", "[", '["themes/First snow/flag.png",');
  await table.page.goto(`${table.site.url}?theme=First%20snow&workshop`, { waitUntil: "commit" });
  await table.playable();
  await table.tabTo("Export");
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.page.keyboard.press("Enter")]);
  assert.equal(download.suggestedFilename(), "First snow.zip");

  const other = await Table.open(t, browser);
  await other.visit("");
  await other.drop("gift.zip", readFileSync(await download.path()));
  await expectKept(other, ["themes/First snow/flag.png"]);
  const flag = await other.page.evaluate('[...minesweeperHost.keptFile("themes/First snow/flag.png")]');
  assert.deepEqual(flag, [...readFileSync("assets/themes/dark/flag.png")]);
});
