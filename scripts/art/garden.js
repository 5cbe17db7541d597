// The garden theme: turf to dig, tulips to plant, and moles to leave in peace.

import { burst, cross, glyph, hexCorners, hexagon, square, stroke } from "./shapes.js";

const INK = "#33241a";
const DIGITS = ["#1450b4", "#1c6a24", "#b81f2a", "#6230ac", "#8a3f00", "#066470", INK, "#a01a6e"];

/** @type {(x: number, y: number, rx: number, ry: number, fill: string, extra?: string) => string} */
const oval = (x, y, rx, ry, fill, extra = "") => `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" ${extra}/>`;

/** @type {(path: string, fill: string, outline?: string) => string} */
const shape = (path, fill, outline = "none") =>
  `<path d="${path}" fill="${fill}" stroke="${outline}" stroke-width="3" stroke-linejoin="round"/>`;

/** @type {(x: number, y: number, turn: number, scale: number, shapes: string) => string} */
const placed = (x, y, turn, scale, shapes) => `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${shapes}</g>`;

/** @type {(x: number, y: number, colour: string) => string} */
const tuft = (x, y, colour) => stroke(`M${x - 4} ${y}l-3 -6M${x} ${y}v-9M${x + 4} ${y}l3 -6`, colour, 2.6);

const soil =
  square(0, 0, "#dcc398") + square(2, 9, "#f5e6c4") +
  oval(15, 83, 2.6, 1.8, "#e2cda2") + oval(86, 18, 2.2, 1.6, "#e2cda2") + oval(81, 87, 1.5, 1.2, "#e2cda2");

/** A sod: earth below, and grass that hangs over its edge. */
const turf =
  square(0, 0, "#335a1f") + `<rect x="3" y="30" width="94" height="68" rx="9" fill="#7a5230"/>` +
  shape(`M13 2H87Q97 2 97 12V84${"q-5.875 11 -11.75 0".repeat(8)}V12Q3 2 13 2Z`, "#7dc24b") +
  stroke("M12 7H88", "#97d466", 4) + tuft(22, 34, "#63a838") + tuft(78, 70, "#63a838") + tuft(72, 27, "#97d466") + tuft(27, 72, "#97d466");

const hexSoil =
  square(0, 0, "#dcc398") + hexagon(1.6, 7, "#f5e6c4") +
  oval(19, 66, 2.2, 1.6, "#e2cda2") + oval(78, 29, 1.9, 1.5, "#e2cda2") + oval(54, 88, 1.4, 1.2, "#e2cda2");

/** Three leaves, which look right whichever way the board is turned. @type {(x: number, y: number, turn: number, colour: string) => string} */
const sprig = (x, y, turn, colour) => [0, 120, 240].map((leaf) => placed(x, y, turn + leaf, 1, oval(0, -3.4, 2, 3, colour))).join("");

/** A hexagonal sod, whose grass hangs over the earth along its three lower right sides. */
function hexTurf() {
  const [top, upperRight, lowerRight, bottom, lowerLeft, upperLeft] = hexCorners(7.5);
  /** @type {(from: number[], to: number[]) => string} */
  const fringe = (from, to) => `a6 6 0 0 1 ${(to[0] - from[0]) / 4} ${(to[1] - from[1]) / 4}`.repeat(4);
  const grass = `M${top}L${upperRight}${fringe(upperRight, lowerRight)}${fringe(lowerRight, bottom)}${fringe(bottom, lowerLeft)}L${upperLeft}Z`;
  const lit = hexCorners(8);
  return (
    square(0, 0, "#dcc398") + hexagon(1.2, 8, "#335a1f") + hexagon(2.6, 7, "#7a5230") +
    placed(-2, -2.8, 0, 1, shape(grass, "#7dc24b", "#7dc24b")) +
    stroke(`M${lit[4][0]} 64V${lit[5][1] + 1}L50 ${lit[0][1] + 0.5}L78 ${lit[1][1] - 4}`, "#97d466", 3.2) +
    sprig(29, 40, 10, "#63a838") + sprig(70, 62, 50, "#63a838") + sprig(66, 31, 80, "#97d466") + sprig(36, 71, 30, "#97d466")
  );
}

const pebbles = [[29, 51, 7.5, 6], [50, 49, 7, 6.5], [71, 51, 7.5, 6]]
  .map(([x, y, rx, ry]) => oval(x, y + 2, rx, ry, "#5f564e") + oval(x, y, rx, ry, "#8d857c") + oval(x - 2, y - 2, 2.6, 1.7, "#bdb6ad"))
  .join("");

const BLOOM = "M30 16L41 26L50 12L59 26L70 16C75 44 64 55 50 55C36 55 25 44 30 16Z";
const LEAVES = "M50 80C36 80 26 72 24 59C38 59 47 67 50 80C53 67 62 59 76 59C74 72 64 80 50 80Z";

/** A tulip whose head leans by `lean` degrees, on a stem that bends. @type {(lean: number) => string} */
function tulip(lean) {
  const sway = 0.45 * lean;
  const bloom =
    `<path d="${BLOOM}" fill="#fff" stroke="#fff" stroke-width="9" stroke-linejoin="round"/>` +
    shape(BLOOM, "#e8283c", "#e8283c") + stroke("M37 30C37 39 39 43 43 46", "#ff8f98", 3.5);
  return (
    oval(50, 80, 20, 5, "#4f8f2c") + stroke(`M${50 + sway} 52Q50 64 50 79`, "#17471c", 6) +
    `<g transform="rotate(${lean / 3} 50 80)">${shape(LEAVES, "#1f6a2a", "#17471c")}</g>` +
    `<g transform="translate(${sway} 0) rotate(${lean} 50 52)">${bloom}</g>`
  );
}

const HOLE = oval(50, 76, 37, 13, "#7a5230") + oval(50, 75, 30, 8, INK);
const PAWS = oval(31, 78, 9, 6, "#ffb3c0") + oval(69, 78, 9, 6, "#ffb3c0");

/** @type {(eyes: string) => string} */
const head = (eyes) =>
  shape("M25 76V46C25 10 75 10 75 46V76Q50 86 25 76Z", "#4d4452") + eyes +
  oval(50, 57, 13, 10, "#d9c6c0") + shape("M46 62H54V70H46Z", "#fff") + oval(50, 52, 7.5, 5.5, "#ff7f9a") +
  stroke("M36 56L22 53M36 60L22 63M64 56L78 53M64 60L78 63", INK, 1.6);

/** @type {(eyes: string) => string} */
const mole = (eyes) => HOLE + head(eyes) + PAWS;

const ASLEEP = stroke("M34 40Q39 45 44 40M56 40Q61 45 66 40", "#fff", 3);
const STARTLED = [39, 61].map((x) => oval(x, 38, 7.5, 8.5, "#fff") + oval(x, 39, 3, 3.4, INK)).join("");

const signpost =
  oval(50, 82, 14, 4, "#4f8f2c") + stroke("M50 60V81", "#7a5230", 8) +
  `<rect x="24" y="13" width="52" height="52" rx="7" fill="#f5e6c4" stroke="#7a5230" stroke-width="4"/>` +
  placed(12.5, 2, 0, 0.75, glyph("?", INK, 11));

/** The numbers, marks and moles are on a clear ground, and the game lays them on the turf or the soil. */
export const GARDEN = {
  hidden: turf,
  pressed: square(0, 0, "#335a1f") + square(4, 9, "#63a838") + tuft(24, 40, "#4f8f2c") + tuft(76, 76, "#4f8f2c"),
  question: signpost,
  mine: mole(ASLEEP),
  wrong_flag: `<g opacity="0.5">${shape(BLOOM, "#8a7a66") + stroke("M50 52V79", "#8a7a66", 6) + shape(LEAVES, "#8a7a66")}</g>` + cross(DIGITS[2]),
  silent: pebbles,
  hex_hidden: hexTurf(),
  hex_pressed: square(0, 0, "#dcc398") + hexagon(1.2, 8, "#335a1f") + hexagon(4, 6, "#63a838") + sprig(31, 41, 10, "#4f8f2c") + sprig(69, 64, 50, "#4f8f2c"),
  hex_0: hexSoil,
  0: soil,
  ...Object.fromEntries(DIGITS.map((colour, n) => [n + 1, glyph(n + 1, colour, 11)])),
};

/** Each frame of the tulip in the wind. It starts upright, which is how it stands when nothing may move. */
export const SWAYING_TULIP = Array.from({ length: 12 }, (_, frame) => tulip(8 * Math.sin((frame * Math.PI) / 6)));

/** How far each clod of earth flies to the side, and how high. */
const CLODS = [[-40, 22], [-33, 54], [32, 44], [41, 30]];

/**
 * One frame of a mole that is woken. `height` and `flash` are its size and the burst's, as shares of their
 * last. `flight` is how far the clods of earth have flown, from 0 to 1.
 * @type {(height: number, flash: number, flight: number, eyes: string) => string}
 */
function waking(height, flash, flight, eyes) {
  const clods = CLODS.map(([reach, rise]) => oval(50 + reach * (0.7 + 0.3 * flight), 72 - 4 * rise * flight * (1 - flight), 3.6, 3, INK));
  // It widens as it is squashed, and narrows as it stretches.
  const stretched = `translate(50 81) scale(${1 + (1 - height) / 4} ${height}) translate(-50 -81)`;
  return (
    square(8, 9, "#d92d3f") + placed(50, 50, 0, flash, placed(-50, -50, 0, 1, burst("#ffd166"))) +
    HOLE + (flight > 0 && flight < 1 ? clods.join("") : "") + `<g transform="${stretched}">${head(eyes)}</g>` + PAWS
  );
}

/** Each frame of the mole that was hit: it shoots up, wakes, and settles. The last frame stays. */
export const WAKING_MOLE = [
  waking(0.45, 0.3, 0, ASLEEP),
  waking(0.75, 0.6, 0.15, ASLEEP),
  waking(1.1, 0.95, 0.3, STARTLED),
  waking(1.22, 1.12, 0.45, STARTLED),
  waking(1.1, 1.05, 0.6, STARTLED),
  waking(0.9, 0.94, 0.75, STARTLED),
  waking(1.04, 1.02, 0.9, STARTLED),
  waking(1, 1, 1, STARTLED),
];

const leaf = shape("M0 0C-6 -5 -5 -13 0 -18C5 -13 6 -5 0 0Z", "#d3e5b4") + stroke("M0 3V-11", "#c3d99f", 0.8);
const daisy = [0, 60, 120].map((turn) => placed(0, 0, turn, 1, oval(0, 0, 2.1, 6.5, "#fbfdf4"))).join("") + oval(0, 0, 2.1, 2.1, "#f5dc8c");
const clover = [0, 120, 240].map((turn) => placed(0, 0, turn, 1, oval(0, -3, 2.7, 3, "#d3e5b4"))).join("");

/** A pattern that repeats without a seam, and is faint enough to read text on. */
export const MEADOW =
  square(0, 0, "#e4efcd") +
  placed(14, 26, 30, 0.7, leaf) + placed(68, 60, -50, 0.6, leaf) + placed(40, 95, 70, 0.55, leaf) +
  placed(52, 16, 10, 0.75, daisy) + placed(22, 62, 40, 0.6, daisy) + placed(84, 86, 25, 0.7, daisy) +
  placed(86, 30, 20, 0.7, clover) + placed(42, 44, 70, 0.55, clover) + placed(10, 88, 0, 0.55, clover);

export const GARDEN_ICONS = {
  flag: stroke("M26 12L39 24L50 10L61 24L74 12C80 44 66 56 50 56C34 56 20 44 26 12ZM50 56V90M50 88C36 88 26 82 22 70M50 88C64 88 74 82 78 70", "#fff", 9),
  clock: stroke("M50 32A18 18 0 1 0 50.01 32M50 8V16M50 84V92M8 50H16M84 50H92M20 20L26 26M74 74L80 80M80 20L74 26M26 74L20 80", "#fff", 9),
};
