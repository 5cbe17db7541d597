// Puts dist/ together from wasm-bindgen's output, and checks its size. scripts/web runs it.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { writeFonts } from "./fonts.js";

const MOST_GZIPPED_BYTES = 6_500_000;
/** Where the code is gathered, until it can be named. */
const CODE = "dist/code";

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

const bindings = process.argv[2];
rmSync("dist", { recursive: true, force: true });
cpSync("web/site", "dist", { recursive: true });
cpSync("web/page", CODE, { recursive: true });
cpSync(join(bindings, "game.js"), `${CODE}/game.js`);
cpSync("node_modules/xz-decompress/dist/package/xz-decompress.js", `${CODE}/xz.js`);
cpSync(join(bindings, "game.wasm.xz"), `${CODE}/game.wasm.xz`);
cpSync("web/worker", `${CODE}/worker`, { recursive: true });
cpSync(join(bindings, "errands.js"), `${CODE}/worker/errands.js`);
cpSync(join(bindings, "errands.wasm"), `${CODE}/worker/errands.wasm`);
cpSync("assets", "dist/assets", { recursive: true });
writeFileSync("dist/assets/index.json", JSON.stringify(filesIn("assets"), null, 1));
const languages = await writeFonts("dist/fonts");
writeFileSync(`${CODE}/languages.json`, JSON.stringify(languages));

// The code's folder is named for the whole build, so no cache can mix one version with another.
const version = `game-${digest(filesIn("dist").map((file) => readFileSync(`dist/${file}`)))}`;
// The style goes in the page, which a style sheet that never came would keep blank.
const style = readFileSync(`${CODE}/style.css`, "utf8");
rmSync(`${CODE}/style.css`);
const bytes = statSync(`${CODE}/game.wasm.xz`).size;
const preloads = readdirSync(CODE).filter((file) => file.endsWith(".js") && file !== "xz.js").map((file) => `<link rel="modulepreload" href="${version}/${file}" />`);
renameSync(CODE, `dist/${version}`);
fillIn("web/site/index.html", "dist/index.html", { version, bytes, style, preloads: preloads.join("\n    ") });
const files = filesIn("dist").filter((file) => !file.startsWith("assets/") && file !== "index.html").map((file) => file.replace(/\.xz$/, ""));
const languageFonts = Object.values(languages).flatMap(({ fonts }) => fonts.map((font) => `fonts/${font}.ttf`));
fillIn("web/offline.js", "dist/offline.js", { version, files: files.join("|"), languageFonts: languageFonts.join("|") });

const gzipped = filesIn("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
console.log(`dist/ is ${(gzipped / 1e6).toFixed(2)} MB gzipped; the limit is ${MOST_GZIPPED_BYTES / 1e6} MB.`);
if (gzipped > MOST_GZIPPED_BYTES) process.exitCode = 1;
