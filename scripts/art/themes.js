// Each theme, as SVG for each of its sprites. Symbols are on a clear ground, and the game lays them on their tiles.

import { GARDEN } from "./garden.js";
import { APOTHEM, burst, cross, dots, flag, glyph, hexCorners, hexagon, mine, moved, polygon, square } from "./shapes.js";

/** @typedef {Record<string, string>} Sprites */

/** @type {(open: string, colours: string[], width?: number) => Sprites} */
const numbers = (open, colours, width) => ({
  0: open,
  ...Object.fromEntries(colours.map((colour, n) => [n + 1, glyph(n + 1, colour, width)])),
});

const ON_LIGHT = ["#1d5fd6", "#157a3c", "#cf2635", "#6b35c7", "#a34a06", "#0a7383", "#1c2333", "#b0207c"];
const ON_DARK = ["#7db3ff", "#5fd68a", "#ff8a8a", "#c5a3ff", "#ffb65c", "#4fd8e0", "#f2f4fa", "#ff94d6"];

/** @type {(face: string, lip: string) => string} */
const key = (face, lip) =>
  square(4, 15, lip) + `<rect x="4" y="4" width="92" height="86" rx="15" fill="${face}"/>`;

/**
 * Its lip is towards the lower right, since a turned board flips a hexagon over that diagonal.
 * @type {(face: string, lip: string) => string}
 */
const hexKey = (face, lip) => hexagon(2.8, 11, lip) + moved(-0.7, -1.6, hexagon(4.5, 11, face));

/** @type {(shape: string) => string} */
const raised = (shape) => `<g transform="translate(0 -2)">${shape}</g>`;

/** @type {(c: Record<string, string>, digits: string[]) => Sprites} */
function rounded(c, digits) {
  const open = square(4, 15, c.open);
  return {
    hidden: key(c.hidden, c.lip),
    pressed: square(6, 14, c.pressed),
    flag: raised(square(13, 11, c.flagged) + flag(c.cloth, c.pole)),
    question: raised(glyph("?", c.question)),
    mine: mine(c.ink, c.open),
    exploded: square(8, 12, "#d92d3f") + burst("#ffd166") + mine("#1c2333", "#ffd166"),
    wrong_flag: `<g opacity="0.45">${flag(c.ink, c.ink)}</g>` + cross(digits[2]),
    // The rim keeps the dots in sight on the ground of any theme that inherits them.
    silent: dots(c.silent, `stroke="${c.open}" stroke-width="4" paint-order="stroke"`),
    hex_hidden: hexKey(c.hidden, c.lip),
    hex_pressed: hexagon(4.5, 10, c.pressed),
    hex_0: hexagon(2.8, 11, c.open),
    ...numbers(open, digits),
  };
}

/** A raised grey hexagon. The edges of its neighbours are drawn around it, so that its own are smoothed into them. */
function bevelledHexagon() {
  const corners = hexCorners(0);
  const [top, upperRight, , , lowerLeft, upperLeft] = corners;
  const tile = polygon(corners, "#808080") + polygon([lowerLeft, upperLeft, top, upperRight], "#fff");
  const neighbours = [-1, 1].flatMap((x) => [moved(x * APOTHEM, -75, tile), moved(2 * x * APOTHEM, 0, tile), moved(x * APOTHEM, 75, tile)]);
  return square(0, 0, "#c0c0c0") + neighbours.join("") + tile + hexagon(8.5, 0, "#c0c0c0");
}

function classic() {
  const open = square(0, 0, "#808080") + `<rect x="4.167" y="4.167" width="96" height="96" fill="#c0c0c0"/>`;
  const hidden =
    square(0, 0, "#808080") + `<path d="M0 0H100L0 100Z" fill="#fff"/>` + square(12.5, 0, "#c0c0c0");
  const hexOpen = square(0, 0, "#808080") + hexagon(1.8, 0, "#c0c0c0");
  /** @type {(shape: string) => string} */
  const blocky = (shape) =>
    shape.replaceAll('linecap="round"', 'linecap="square"').replaceAll('linejoin="round"', 'linejoin="miter" stroke-miterlimit="2"');
  /** @type {(shape: string) => string} */
  const centred = (shape) => `<g transform="translate(2 2)">${blocky(shape)}</g>`;
  const digits = ["#0000ff", "#007000", "#e00000", "#000080", "#800000", "#007878", "#000000", "#606060"];
  return {
    hidden,
    pressed: open,
    flag: blocky(flag("#f00000", "#000")),
    question: glyph("?", "#000", 11),
    mine: centred(mine("#000", "#fff")),
    exploded: centred(square(6, 0, "#ff0000") + burst("#ffe000") + mine("#000", "#fff")),
    wrong_flag: centred(mine("#000", "#fff") + cross("#f00000")),
    silent: centred([24, 44, 64].map((x) => `<rect x="${x}" y="44" width="12" height="12" fill="#505050"/>`).join("")),
    hex_hidden: bevelledHexagon(),
    hex_pressed: hexOpen,
    hex_0: hexOpen,
    0: open,
    ...Object.fromEntries(digits.map((colour, n) => [n + 1, centred(glyph(n + 1, colour, 12))])),
  };
}

/** For the tests that play from pixels, which find the board by its red lines. */
export function ruled() {
  /** @type {(fill: string) => string} */
  const tile = (fill) => square(0, 0, "#e03434") + square(2.083, 0, fill);
  return {
    hidden: tile("#5ad7d7"),
    pressed: tile("#b5eeee"),
    flag: square(8.333, 0, "#ff0000") + flag("#fff", "#fff"),
    question: glyph("?", "#073b3b"),
    mine: mine("#1c2333", "#fff"),
    exploded: square(8.333, 0, "#8f0000") + burst("#ffd166") + mine("#1c2333", "#ffd166"),
    wrong_flag: flag("#9aa", "#9aa") + cross("#e00000"),
    ...numbers(tile("#fff"), ON_LIGHT),
  };
}

function highContrast() {
  const open = square(0, 0, "#000") + square(3, 6, "none", 'stroke="#555" stroke-width="2"');
  /** @type {(fill: string) => string} */
  const tile = (fill) => square(0, 0, "#000") + square(4, 6, fill);
  const hexOpen = hexagon(1.8, 6, "#555") + hexagon(3.6, 4.2, "#000");
  const digits = ["#7cc4ff", "#4dff88", "#ff9494", "#d9b3ff", "#ffd633", "#33ffff", "#ffffff", "#ff9ee5"];
  return {
    hidden: tile("#e6e6e6"),
    pressed: open + square(16, 6, "#8c8c8c"),
    flag: square(10, 4, "#ffe600", 'stroke="#000" stroke-width="2"') + flag("#000", "#000"),
    question: glyph("?", "#000", 12),
    mine: mine("#fff", "#000"),
    exploded: square(7, 4, "#c00000") + burst("#fff") + mine("#000", "#fff"),
    wrong_flag: flag("#999", "#999") + cross("#ff9494"),
    silent: dots("#fff"),
    hex_hidden: hexagon(3, 5, "#e6e6e6"),
    hex_pressed: hexOpen + hexagon(13, 5, "#8c8c8c"),
    hex_0: hexOpen,
    ...numbers(open, digits, 12),
  };
}

/** @type {Record<string, Sprites>} */
export const THEMES = {
  default: rounded(
    {
      hidden: "#8fa9ee", lip: "#7590dc", pressed: "#cdd8f7", open: "#ffffff", ink: "#1c2333",
      flagged: "#ffdf94", cloth: "#d92d3f", pole: "#1c2333", question: "#16234d", silent: "#737e9c",
    },
    ON_LIGHT,
  ),
  dark: rounded(
    {
      hidden: "#4b5d94", lip: "#394877", pressed: "#2f3957", open: "#1f2433", ink: "#e9ecf5",
      flagged: "#e8bf68", cloth: "#b81d2e", pole: "#1c2333", question: "#ffffff", silent: "#8f9ab8",
    },
    ON_DARK,
  ),
  classic: classic(),
  teal: rounded(
    {
      hidden: "#5ad7d7", lip: "#2fb0b3", pressed: "#b5eeee", open: "#ffffff", ink: "#0d2f30",
      flagged: "#e03434", cloth: "#ffffff", pole: "#ffffff", question: "#073b3b", silent: "#5c8687",
    },
    ["#087a80", "#157a3c", "#cf2635", "#3b4fc4", "#a34a06", "#6b35c7", "#0d2f30", "#b0207c"],
  ),
  garden: GARDEN,
  "high-contrast": highContrast(),
};
