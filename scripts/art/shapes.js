// The SVG shapes that the themes share, each in a 100 by 100 box.

/** @type {Record<string, string>} */
const STROKES = {
  1: "M41 37L53 28V72",
  2: "M37 39C37 24 63 24 63 40C63 51 46 60 37 72H64",
  3: "M38 34C44 24 62 27 62 39C62 46 55 49 48 49C56 49 64 52 64 61C64 74 42 76 36 65",
  4: "M57 72V28L34 60H67",
  5: "M61 28H42L39 48C48 42 64 45 64 58C64 74 43 76 37 66",
  6: "M59 30C45 24 36 38 36 56C36 78 64 77 64 58C64 42 40 41 36 56",
  7: "M36 28H64L46 72",
  8: "M50 48C34 48 34 27.5 50 27.5C66 27.5 66 48 50 48C31 48 31 72.5 50 72.5C69 72.5 69 48 50 48Z",
  "?": "M39 37C39 23 62 23 62 38C62 48 50 47 50 56M50 71V71.1",
};

/** @type {(path: string, colour: string, width: number) => string} */
export const stroke = (path, colour, width) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

/** @type {(symbol: string | number, colour: string, width?: number) => string} */
export const glyph = (symbol, colour, width = 10) => stroke(STROKES[symbol], colour, width);

/** @type {(inset: number, radius: number, fill: string, extra?: string) => string} */
export const square = (inset, radius, fill, extra = "") =>
  `<rect x="${inset}" y="${inset}" width="${100 - 2 * inset}" height="${100 - 2 * inset}" rx="${radius}" fill="${fill}" ${extra}/>`;

/** @type {(cloth: string, pole: string) => string} */
export const flag = (cloth, pole) =>
  `<path d="M39 25L72 38.5L39 52Z" fill="${cloth}" stroke="${cloth}" stroke-width="6" stroke-linejoin="round"/>` +
  stroke("M37 24V72M29 73H51", pole, 7);

/** @type {(body: string, shine: string) => string} */
export const mine = (body, shine) =>
  stroke("M50 22V78M22 50H78M30.5 30.5L69.5 69.5M69.5 30.5L30.5 69.5", body, 7) +
  `<circle cx="50" cy="50" r="20" fill="${body}"/><circle cx="43" cy="43" r="5" fill="${shine}"/>`;

/** @type {(colour: string) => string} */
export const cross = (colour) => stroke("M25 25L75 75M75 25L25 75", colour, 8);

/** @type {(colour: string) => string} */
export function burst(colour) {
  const points = Array.from({ length: 24 }, (_, n) => {
    const [radius, angle] = [n % 2 ? 32 : 43, (n * Math.PI) / 12];
    return `${(50 + radius * Math.cos(angle)).toFixed(1)},${(50 + radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `<polygon points="${points.join(" ")}" fill="${colour}"/>`;
}

/** The three dots of a silent tile. @type {(colour: string, extra?: string) => string} */
export const dots = (colour, extra = "") => [29, 50, 71].map((x) => `<circle cx="${x}" cy="50" r="6.5" fill="${colour}" ${extra}/>`).join("");

/** From the middle of a hexagonal tile to each of its sides. Its points touch the top and the bottom of the box. */
export const APOTHEM = 25 * Math.sqrt(3);

/** The corners of a hexagon that is `inset` inside a tile, clockwise from the top. @type {(inset: number) => number[][]} */
export function hexCorners(inset) {
  const radius = (50 * (APOTHEM - inset)) / APOTHEM;
  return [0, 1, 2, 3, 4, 5].map((n) => [50 + radius * Math.sin((n * Math.PI) / 3), 50 - radius * Math.cos((n * Math.PI) / 3)]);
}

/** @type {(points: number[][], fill: string, extra?: string) => string} */
export const polygon = (points, fill, extra = "") => `<polygon points="${points.join(" ")}" fill="${fill}" ${extra}/>`;

/** @type {(inset: number, radius: number, fill: string) => string} */
export const hexagon = (inset, radius, fill) =>
  polygon(hexCorners(inset + radius), fill, `stroke="${fill}" stroke-width="${2 * radius}" stroke-linejoin="round"`);

/** @type {(x: number, y: number, shapes: string) => string} */
export const moved = (x, y, shapes) => `<g transform="translate(${x} ${y})">${shapes}</g>`;
