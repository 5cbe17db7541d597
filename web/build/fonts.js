// Cuts the web version's fonts down to the characters that the game can show.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { openSync } from "fontkit";
import subsetFont from "subset-font";

/** Latin letters for players' names, and the sign for what cannot be read. */
const ALWAYS = String.fromCharCode(...Array.from({ length: 0x160 }, (_, n) => 0x20 + n)) + "\ufffd";
/** What is on in all text, and the tabular figures that `ui/stylist.rs` asks for. Other features only bring glyphs that are never drawn. */
const FEATURES = ["calt", "ccmp", "clig", "kern", "liga", "locl", "mark", "mkmk", "rclt", "rlig", "rvrn", "tnum"];
const OPTIONS = /** @type {const} */ ({ targetFormat: "truetype", keepFeatures: FEATURES });
const WEIGHTS = { regular: "400Regular", bold: "600SemiBold" };

/** @type {(region: "SC" | "JP") => string} */
const notoPackage = (region) => `node_modules/@expo-google-fonts/noto-sans-${region.toLowerCase()}`;

/** @type {(region: "SC" | "JP", weight: string) => string} */
const noto = (region, weight) => join(notoPackage(region), weight, `NotoSans${region}_${weight}.ttf`);

/** The folder of the crate that gives the desktop game its Latin font. */
function interCrate() {
  /** @type {{ packages: { name: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], { encoding: "utf8", maxBuffer: Infinity }));
  return dirname(packages.filter(({ name }) => name === "damascene-fonts-inter")[0].manifest_path);
}

/** The text of every file in a folder whose path matches. @type {(folder: string, wanted: RegExp) => string} */
function textOf(folder, wanted) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => wanted.test(file));
  return files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
}

/**
 * Writes `latin`, which every visitor needs; a pair for each language that it does not cover; and
 * `names`, for the list of languages.
 * @param {string} folder
 * @returns {Promise<import("../page/download.js").Languages>}
 */
export async function writeFonts(folder) {
  /** @type {(name: string, source: string, text: string, variationAxes?: Record<string, number | { min: number, max: number }>) => Promise<void>} */
  const cut = async (name, source, text, variationAxes) =>
    writeFileSync(join(folder, `${name}.ttf`), await subsetFont(readFileSync(source), text, { ...OPTIONS, variationAxes }));

  mkdirSync(folder);
  const interFolder = join(interCrate(), "fonts");
  const interFile = join(interFolder, "InterVariable.ttf");
  await cut("latin", interFile, ALWAYS + textOf("assets", /\.(ftl|toml)$/) + textOf("src/game", /\.rs$/), { opsz: 14, wght: { min: 400, max: 700 } });
  const inter = /** @type {import("fontkit").Font} */ (openSync(interFile));

  /** @type {import("../page/download.js").Languages} */
  const languages = {};
  for (const tag of readdirSync("assets/locales").map((file) => basename(file, ".ftl"))) {
    const text = readFileSync(`assets/locales/${tag}.ftl`, "utf8");
    const name = text.match(/^language-name *= *(.*\S)/m)?.[1];
    const letters = text.replace(/^#.*$/gm, "").match(/\p{Letter}/gu) ?? [];
    const fonts = letters.every((letter) => inter.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)) ? [] : [tag, `${tag}-bold`];
    const shown = [...(text + textOf("assets/lessons", /\.toml$/))].filter((letter) => !inter.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)).join("");
    for (const font of fonts) await cut(font, noto(tag === "ja" ? "JP" : "SC", font === tag ? WEIGHTS.regular : WEIGHTS.bold), shown);
    languages[tag] = { name, english: text.match(/^language-name-in-english *= *(.*\S)/m)?.[1], fonts };
  }
  await cut("names", noto("SC", WEIGHTS.regular), Object.values(languages).map(({ name }) => name).join(" "));

  cpSync(join(interFolder, "LICENSE-Inter.txt"), join(folder, "latin-licence.txt"));
  cpSync(join(notoPackage("SC"), "LICENSE_FONT"), join(folder, "chinese-licence.txt"));
  cpSync(join(notoPackage("JP"), "LICENSE_FONT"), join(folder, "japanese-licence.txt"));
  return languages;
}
