// Puts dist/ together from wasm-bindgen's output, and checks its size. scripts/web runs it.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import subsetFont from "subset-font";

const MOST_GZIPPED_BYTES = 6_500_000;
/** Characters that the code uses outside the translations. */
const SYMBOLS = "\ufffd←↑→↓–…";
const NOTO = "node_modules/@expo-google-fonts/noto-sans-sc";

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll("\\", "/"))
    .sort();

/** @type {(contents: Buffer[]) => string} */
const digest = (contents) => createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);

/** @type {(from: string, to: string, values: Record<string, string | number>) => void} */
function fillIn(from, to, values) {
  writeFileSync(to, readFileSync(from, "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => String(values[name])));
}

function interCrate() {
  const metadata = execFileSync("cargo", ["metadata", "--format-version=1", "--locked"], { maxBuffer: 1 << 28 });
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata.toString()).packages;
  return dirname(packages.find(({ name }) => name === "damascene-fonts-inter")?.manifest_path ?? "");
}

/** Cuts each font down to Latin letters and the characters that our own texts use. */
async function writeFonts() {
  const texts = filesIn("assets").filter((file) => /\.(ftl|toml)$/.test(file));
  const latin = String.fromCharCode(...Array.from({ length: 0x160 }, (_, n) => 0x20 + n));
  const characters = latin + SYMBOLS + texts.map((file) => readFileSync(join("assets", file), "utf8")).join("");
  const inter = interCrate();
  mkdirSync("dist/fonts");
  for (const [name, source, variationAxes] of /** @type {const} */ ([
    ["latin", join(inter, "fonts/InterVariable.ttf"), { opsz: 14, wght: { min: 400, max: 700 } }],
    ["chinese", join(NOTO, "400Regular/NotoSansSC_400Regular.ttf"), undefined],
    ["chinese-bold", join(NOTO, "600SemiBold/NotoSansSC_600SemiBold.ttf"), undefined],
  ])) {
    const options = { targetFormat: /** @type {const} */ ("truetype"), variationAxes };
    writeFileSync(`dist/fonts/${name}.ttf`, await subsetFont(readFileSync(source), characters, options));
  }
  cpSync(join(NOTO, "LICENSE_FONT"), "dist/fonts/chinese-licence.txt");
  cpSync(join(inter, "fonts/LICENSE-Inter.txt"), "dist/fonts/latin-licence.txt");
}

const bindings = process.argv[2];
rmSync("dist", { recursive: true, force: true });
cpSync("web/page", "dist", { recursive: true });
cpSync("assets", "dist/assets", { recursive: true });
writeFileSync("dist/assets/index.json", JSON.stringify(filesIn("assets"), null, 1));
await writeFonts();

// Naming the pair for its content means that a page never runs half of one version.
const [glue, wasm] = ["game.js", "game_bg.wasm"].map((file) => readFileSync(join(bindings, file)));
const game = `game-${digest([glue, wasm])}`;
writeFileSync(`dist/${game}.js`, glue);
writeFileSync(`dist/${game}.wasm`, wasm);
const bytes = filesIn("dist").reduce((sum, file) => sum + (/\.(wasm|ttf)$/.test(file) ? statSync(`dist/${file}`).size : 0), 0);
fillIn("web/page/index.html", "dist/index.html", { game, bytes });

const files = filesIn("dist").filter((file) => !file.startsWith("assets/")).concat("assets/index.json");
const version = digest(files.map((file) => readFileSync(`dist/${file}`)));
fillIn("web/offline.js", "dist/offline.js", { version, files: files.join("|") });

const gzipped = filesIn("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
console.log(`dist/ is ${(gzipped / 1e6).toFixed(2)} MB gzipped; the limit is ${MOST_GZIPPED_BYTES / 1e6} MB.`);
if (gzipped > MOST_GZIPPED_BYTES) process.exitCode = 1;
