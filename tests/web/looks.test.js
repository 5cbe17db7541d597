// Languages, their fonts, and themes dropped on the page.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { openSync } from "fontkit";
import { PNG } from "pngjs";
import { launchChromium } from "./browsers.js";
import { eventually, wholeTile } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

test("every language has a font with all its characters, and so has its name", () => {
  const version = readdirSync("dist").find((name) => name.startsWith("game-"));
  /** @type {import("../../web/page/download.js").Languages} */
  const languages = JSON.parse(readFileSync(`dist/${version}/languages.json`, "utf8"));
  /** @type {(font: string, text: string) => string[]} */
  function lacking(name, text) {
    const font = /** @type {import("fontkit").Font} */ (openSync(`dist/fonts/${name}.ttf`));
    return [...new Set(text)].filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  }
  assert.deepEqual(Object.keys(languages).map((tag) => `${tag}.ftl`), readdirSync("assets/locales"));
  for (const [tag, { name, fonts }] of Object.entries(languages)) {
    const text = readFileSync(`assets/locales/${tag}.ftl`, "utf8").replace(/^#.*$|\n/gm, "");
    for (const font of fonts.length ? fonts : ["latin"]) assert.deepEqual(lacking(font, lacking("latin", text).join("")), [], `${tag} in ${font}`);
    assert.ok(name && ["latin", "names"].some((font) => lacking(font, name).length === 0), tag);
  }
  const sources = readdirSync("src/game", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs") && !file.includes("tests"));
  const code = sources.map((file) => readFileSync(`src/game/${file}`, "utf8")).join("");
  assert.match(code, /−/);
  assert.deepEqual(lacking("latin", code.replace(/\s/g, "")), [], "what the code prints");
});

test("the browser's language is the game's", async (t) => {
  const table = await Table.open(t, browser, { locale: "zh-CN" });
  await table.visit("");
  assert.equal(await table.page.title(), "扫雷");
  assert.equal(await table.page.getAttribute("html", "lang"), "zh-CN");
});

test("a language is fetched only when chosen, outlasts the link's, and then needs no server", async (t) => {
  const table = await Table.open(t, browser);
  const fetched = () => [...new Set(table.site.asked.filter((file) => file.includes("zh-CN")))].sort();
  const speaksChinese = () => eventually(async () => assert.equal(await table.page.title(), "扫雷"));
  await table.visit("lang=en");
  await table.copied();
  await table.choose("Settings", "Language");
  await table.tabTo("简体中文");
  assert.deepEqual(fetched(), []);
  await table.page.keyboard.press("Enter");
  await speaksChinese();
  assert.deepEqual(fetched(), ["assets/locales/zh-CN.ftl", "fonts/zh-CN-bold.ttf", "fonts/zh-CN.ttf"]);
  await eventually(async () => assert.match((await table.stored("settings")).join(), /zh-CN/));

  table.site.hangsOn = () => true;
  await table.reload();
  await speaksChinese();
});

test("a dropped picture becomes a theme, which is kept until it is removed", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit("");
  await table.findBoard(9, 9);
  const withQuestions = Array(9).fill(Array(9).fill("question").join(" ")).join(" / ");
  await table.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "Hidden.PNG"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, [...PNG.sync.write(wholeTile("question"))]);
  await table.expect(withQuestions);
  await eventually(async () => assert.match((await table.stored("settings")).join(), /dropped/));

  await table.page.reload({ waitUntil: "commit" });
  await table.playable();
  await table.expect(withQuestions);
  await table.choose("Settings", "Remove this theme");
  await eventually(async () => assert.doesNotMatch((await table.stored("settings")).join(), /dropped/));
  await table.page.reload({ waitUntil: "commit" });
  await table.playable();
  assert.deepEqual(await table.page.evaluate("minesweeperHost.keptFiles()"), []);
});

test("the workshop takes a chosen picture, a dropped one and a colour", async (t) => {
  const table = await Table.open(t, browser, { viewport: { width: 1280, height: 800 } });
  await table.visit("workshop");
  const press = async (/** @type {string} */ name) => {
    await table.tabTo(name);
    await table.page.keyboard.press("Enter");
    await table.settle();
  };
  const kept = (/** @type {string} */ file) => table.page.evaluate(`[...(minesweeperHost.keptFile("themes/my-theme/${file}") ?? [])]`);
  await press("Make my own");
  await table.page.keyboard.press("Enter");
  await eventually(async () => assert.match((await table.stored("settings")).join(), /my-theme/));

  const buffer = PNG.sync.write(wholeTile("question"));
  await table.tabTo("Choose a picture for 1.png");
  const [chooser] = await Promise.all([table.page.waitForEvent("filechooser"), table.page.keyboard.press("Enter")]);
  await chooser.setFiles({ name: "anything.png", mimeType: "image/png", buffer });
  await table.hear(/Changed: 1\.png/);
  assert.deepEqual(await kept("1.png"), [...buffer]);

  await table.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "flag.png"));
    // The first sprite is at the left of the sidebar, under the choice of squares or hexagons.
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, clientX: 70, clientY: 210 }));
  }, [...buffer]);
  await eventually(async () => assert.deepEqual(await kept("0.png"), [...buffer]));

  await press("accent");
  await table.page.keyboard.type("17");
  await eventually(async () => assert.match(Buffer.from(await kept("theme.toml")).toString(), /^accent = "#11/m));
});

test("an export carries a dropped theme to another browser", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit("");
  await table.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "hidden.png"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, [...PNG.sync.write(wholeTile("question"))]);
  await eventually(async () => assert.match((await table.stored("settings")).join(), /dropped/));
  await table.choose("Share and files");
  await table.tabTo("Export everything");
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.page.keyboard.press("Enter")]);
  const buffer = readFileSync(await download.path());

  const other = await Table.open(t, browser);
  await other.visit("");
  await other.choose("Share and files");
  await other.tabTo("Import");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.page.keyboard.press("Enter")]);
  await chooser.setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
  await other.hear(/One theme was added/);
  await eventually(async () => assert.match((await other.stored("settings")).join(), /dropped/));
  const picture = '[...minesweeperHost.keptFile("themes/dropped/hidden.png")]';
  assert.deepEqual(await other.page.evaluate(picture), await table.page.evaluate(picture));
});
