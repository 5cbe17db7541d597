// Writes every sprite and icon in assets/. Run it with `npm run art`.

import { mkdirSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";
import { GARDEN_ICONS, MEADOW } from "./garden.js";
import { APP_ICON, FACES, ICONS } from "./icons.js";
import { THEMES, ruled } from "./themes.js";

/** @type {(path: string, shapes: string, size: number) => void} */
function draw(path, shapes, size) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="${size}" height="${size}">${shapes}</svg>`;
  const file = new URL(`../../${path}.png`, import.meta.url);
  mkdirSync(new URL(".", file), { recursive: true });
  const picture = PNG.sync.read(new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
  // Flat colours pack best unfiltered.
  writeFileSync(file, PNG.sync.write(picture, { filterType: 0, deflateStrategy: 0 }));
}

for (const [theme, sprites] of Object.entries(THEMES)) {
  for (const [name, shapes] of Object.entries(sprites)) draw(`assets/themes/${theme}/${name}`, shapes, 192);
}
for (const [name, shapes] of Object.entries(ruled())) draw(`tests/fixtures/ruled/${name}`, shapes, 192);
for (const [name, shapes] of Object.entries(ICONS)) draw(`assets/icons/${name}`, shapes, 120);
for (const [name, shapes] of Object.entries(GARDEN_ICONS)) draw(`assets/themes/garden/icons/${name}`, shapes, 120);
draw("assets/themes/garden/background", MEADOW, 256);
for (const [name, shapes] of Object.entries(FACES)) draw(`assets/themes/classic/icons/${name}`, shapes, 120);
draw("assets/icons/app", APP_ICON, 192);
draw("web/site/icon-512", APP_ICON, 512);
