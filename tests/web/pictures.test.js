// Pictures that only the browser can decode, and the worker that reads screenshots and files.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { QUERY, picture } from "./board.js";
import { launchChromium } from "./browsers.js";
import { eventually, wholeTile } from "./sight.js";
import { Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

const POSITION = Buffer.from("4x3x2\nH100\nH111\nHHHF");
const STORED_POSITION = /8x4-001HHHHH002HHHHH012HHHHH01HHHHHH/;
/** The board once `hidden` has been given the picture of a question mark. */
const WITH_QUESTIONS = picture().replaceAll("hidden", "question");

/** A visitor who has made the first click. @type {(t: import("node:test").TestContext) => Promise<Table>} */
async function player(t) {
  const table = await Table.open(t, browser);
  await table.visit(QUERY);
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.expect(picture());
  return table;
}

/** The picture in `png` as a JPEG, turned to the left if `isSideways`. @type {(table: Table, png: Buffer, isSideways?: boolean) => Promise<Buffer>} */
async function asJpeg(table, png, isSideways = false) {
  const base64 = await table.page.evaluate(async ({ bytes, isSideways }) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = Object.assign(document.createElement("canvas"), isSideways ? { width: picture.height, height: picture.width } : { width: picture.width, height: picture.height });
    if (isSideways) canvas.getContext("2d")?.setTransform(0, -1, 1, 0, 0, picture.width);
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    return canvas.toDataURL("image/jpeg", 1).split(",")[1];
  }, { bytes: [...png], isSideways });
  return Buffer.from(base64, "base64");
}

/** Adds a camera's note that the picture must be turned to the right. @param {Buffer} jpeg */
function notedAsSideways(jpeg) {
  const exif = Buffer.from("ffe10022" + "457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000", "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** @param {Table} table */
const questionAsJpeg = (table) => asJpeg(table, PNG.sync.write(wholeTile("question")));

test("a camera's JPEG of a board is read upright, and can be compared after a reload", async (t) => {
  const table = await player(t);
  const jpeg = notedAsSideways(await asJpeg(table, await table.page.screenshot(), true));
  // With no extension, only its first bytes tell what it is.
  await table.drop("photo", jpeg);
  await table.hear(/8×4/);
  await eventually(async () => assert.match((await table.stored("analysis")).join(), STORED_POSITION));
  await table.reload();
  // The button comes once the worker has decoded the stored picture, so Tab may have to go round again.
  await eventually(async () => {
    await table.page.focus("#game");
    await table.page.keyboard.press("Tab");
    await table.settle();
    assert.match((await table.page.textContent("#announcer")) ?? "", /^Screenshot/);
  });
});

test("a JPEG that is broken is refused in words", async (t) => {
  const table = await player(t);
  await table.drop("photo.jpg", (await questionAsJpeg(table)).subarray(0, 40));
  await table.hear(/picture cannot be read/);
});

test("a dropped JPEG sprite is stored as it is, and is there after a reload", async (t) => {
  const table = await player(t);
  const jpeg = await questionAsJpeg(table);
  await table.drop("hidden.jpg", jpeg);
  await table.expect(WITH_QUESTIONS);
  assert.deepEqual(await table.page.evaluate('[...minesweeperHost.keptFile("themes/dropped/hidden.jpg")]'), [...jpeg]);
  await eventually(async () => assert.match((await table.stored("settings")).join(), /dropped/));

  await table.page.goto(`${table.site.url}?${QUERY}`, { waitUntil: "commit" });
  await table.playable();
  await table.findBoard(8, 4);
  await table.click(1, 1);
  await table.expect(WITH_QUESTIONS);
});

test("a JPEG sprite of the site's is drawn, and so is one in a zip", async (t) => {
  const table = await player(t);
  const visitor = await Table.open(t, browser, { viewport: { width: 1280, height: 800 } });
  writeFileSync(visitor.site.path("assets/themes/teal/hidden.jpg"), await questionAsJpeg(table));
  rmSync(visitor.site.path("assets/themes/teal/hidden.png"));
  visitor.site.edit("assets/index.json", "themes/teal/hidden.png", "themes/teal/hidden.jpg");
  await visitor.visit("workshop");
  await visitor.tabTo("Export");
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.page.keyboard.press("Enter")]);
  await visitor.visit(QUERY);
  await visitor.findBoard(8, 4);
  await visitor.click(1, 1);
  await visitor.expect(WITH_QUESTIONS);

  await table.drop("gift.zip", readFileSync(await download.path()));
  await table.expect(WITH_QUESTIONS);
});

test("the daily level and files need no server on a later visit", async (t) => {
  const table = await Table.open(t, browser);
  await table.visit(QUERY);
  await table.copied();
  table.site.hangsOn = () => true;
  await table.visit("play=daily-2029-05-13");
  await table.hear(/2029/);
  await table.drop("position.txt", POSITION);
  await eventually(async () => assert.match((await table.stored("analysis")).join(), /4x3-H100H111HHHF/));
});

test("the first board needs no worker, and one that cannot be downloaded is tried again", async (t) => {
  const table = await Table.open(t, browser);
  for (const ending of ["worker/main.js", "errands.wasm"]) {
    table.site.refuses = (file) => file.endsWith(ending);
    await table.visit(QUERY);
    await table.drop("position.txt", POSITION);
    await table.hear(/Part of the game could not be downloaded/);
  }
  table.site.refuses = () => false;
  await table.drop("position.txt", POSITION);
  await eventually(async () => assert.match((await table.stored("analysis")).join(), /4x3-H100H111HHHF/));
  table.errors = table.errors.filter((error) => !/Failed to load|429/.test(error));
});
