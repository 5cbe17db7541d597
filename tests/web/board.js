// One seeded board, which every release deals the same way from a first click at 1,1.

export const QUERY = "width=8&height=4&mines=9&mode=opening&seed=204689";
const ROWS = ["...***.*", ".......*", "...***..", "..*....."];

export const SAFE = ROWS.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "." ? [[x, y]] : [])));

/** @type {(x: number, y: number) => number} */
const number = (x, y) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].filter((dx) => ROWS[y + dy]?.[x + dx] === "*")).length;

/**
 * The sprites after the first click, with `changes` by "x,y".
 * @type {(changes?: Record<string, string>, mines?: string, cleared?: boolean) => string}
 */
export function picture(changes = {}, mines = "hidden", cleared = false) {
  /** @type {(x: number, y: number) => boolean} */
  const opened = (x, y) => cleared || (x < 3 && y < 3) || (x < 2 && y === 3);
  /** @type {(cell: string, x: number, y: number) => string} */
  const sprite = (cell, x, y) => changes[`${x},${y}`] ?? (cell === "*" ? mines : opened(x, y) ? number(x, y) : "hidden");
  return ROWS.map((row, y) => [...row].map((cell, x) => sprite(cell, x, y)).join(" ")).join(" / ");
}
