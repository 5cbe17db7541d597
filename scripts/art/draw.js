// Writes every sprite and icon in assets/. Run it with `npm run art`.

import { mkdirSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";
import { animatedPng } from "./apng.js";
import { GARDEN_ICONS, MEADOW, SWAYING_TULIP, WAKING_MOLE } from "./garden.js";
import { APP_ICON, FACES, ICONS } from "./icons.js";
import { PIXEL_HEXAGON, PIXEL_HEXAGONS, PIXEL_SHEET, PIXEL_SILENT, PIXEL_TILE } from "./pixel.js";
import { THEMES, ruled } from "./themes.js";

/**
 * A PNG file of `shapes`, which are drawn in squares of `box` units. It is `across` squares wide and `down`
 * squares high, and each square is `size` pixels.
 * @type {(shapes: string, layout: { across: number, down: number, box: number, size: number }) => Buffer}
 */
function render(shapes, { across, down, box, size }) {
  const extent = `viewBox="0 0 ${across * box} ${down * box}" width="${across * size}" height="${down * size}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${extent}>${shapes}</svg>`;
  const picture = PNG.sync.read(new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
  // Flat colours pack best unfiltered.
  return PNG.sync.write(picture, { filterType: 0, deflateStrategy: 0 });
}

/** A PNG file of `frames` side by side, each drawn in a 100 by 100 box. @type {(frames: string[], size: number) => Buffer} */
function strip(frames, size) {
  const squares = frames.map((shapes, index) => `<g transform="translate(${index * 100} 0)">${shapes}</g>`);
  return render(squares.join(""), { across: frames.length, down: 1, box: 100, size });
}

/** @type {(path: string, png: Buffer) => void} */
function save(path, png) {
  const file = new URL(`../../${path}.png`, import.meta.url);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, png);
}

/** @type {(path: string, shapes: string, size: number) => void} */
const draw = (path, shapes, size) => save(path, strip([shapes], size));

/** As `draw`, for shapes in which one unit is one pixel. @type {(path: string, shapes: string, size: number) => void} */
const drawPixels = (path, shapes, size) => save(path, render(shapes, { across: 1, down: 1, box: size, size }));

for (const [theme, sprites] of Object.entries(THEMES)) {
  for (const [name, shapes] of Object.entries(sprites)) draw(`assets/themes/${theme}/${name}`, shapes, 192);
}
for (const [name, shapes] of Object.entries(ruled())) draw(`tests/fixtures/ruled/${name}`, shapes, 192);
for (const [name, shapes] of Object.entries(ICONS)) draw(`assets/icons/${name}`, shapes, 120);
for (const [name, shapes] of Object.entries(GARDEN_ICONS)) draw(`assets/themes/garden/icons/${name}`, shapes, 120);
draw("assets/themes/garden/background", MEADOW, 256);
save("assets/themes/garden/flag", animatedPng(SWAYING_TULIP.map((frame) => strip([frame], 192)), 8));
save("assets/themes/garden/exploded", strip(WAKING_MOLE, 192));
save("assets/themes/pixel/tiles", render(PIXEL_SHEET, { across: 9, down: 2, box: PIXEL_TILE, size: PIXEL_TILE }));
drawPixels("assets/themes/pixel/silent", PIXEL_SILENT, PIXEL_TILE);
for (const [name, shapes] of Object.entries(PIXEL_HEXAGONS)) drawPixels(`assets/themes/pixel/${name}`, shapes, PIXEL_HEXAGON);
for (const [name, shapes] of Object.entries(FACES)) draw(`assets/themes/classic/icons/${name}`, shapes, 120);
draw("assets/icons/app", APP_ICON, 192);
draw("web/site/icon-512", APP_ICON, 512);
