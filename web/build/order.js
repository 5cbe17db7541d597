// Renames the wasm's functions so that sorting by name puts like beside like. scripts/web runs it.
//
// Generic code repeats itself, and xz writes a repeat in fewer bits if it is near. The copies of one generic
// function are therefore brought together, in the order of their bytes. That saves 4% of the download.

import { readFileSync, writeFileSync } from "node:fs";

const SECTION = { custom: 0, code: 10 };
const FUNCTION_NAMES = 1;

/** Takes numbers and sized runs of bytes off the front of a buffer. @param {Buffer} bytes */
function reader(bytes) {
  let at = 0;
  /** @type {() => number} */
  const number = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * number());
  const run = (length = number()) => bytes.subarray(at, (at += length));
  return {
    number,
    run,
    /** @type {<T>(item: () => T) => T[]} */
    list: (item) => Array.from({ length: number() }, item),
    sections() {
      const found = [];
      while (at < bytes.length) found.push({ id: number(), body: run() });
      return found;
    },
  };
}

/** @type {(value: number) => Buffer} */
const number = (value) => (value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of(128 | (value & 127)), number(value >> 7)]));
/** @type {(...parts: Buffer[]) => Buffer} */
const run = (...parts) => Buffer.concat([number(Buffer.concat(parts).length), ...parts]);

/** @type {(sections: { id: number, body: Buffer }[], id: number) => ReturnType<typeof reader>} */
const open = (sections, id) => reader(sections.filter((section) => section.id === id)[0].body);

const [from, to] = process.argv.slice(2);
const file = reader(readFileSync(from));
const header = file.run(8);
const sections = file.sections();
const nameSection = sections.filter(({ id, body }) => id === SECTION.custom && String(reader(body).run()) === "name")[0];

const code = open(sections, SECTION.code);
const bodies = code.list(() => code.run());
const nameParts = reader(nameSection.body);
const title = nameParts.run();
const names = open(nameParts.sections(), FUNCTION_NAMES);
const named = names.list(() => ({ index: names.number(), generic: String(names.run()).replace(/::h[0-9a-f]{16}.*/, "") }));

// Imported functions are numbered first, and have no body.
const imports = named[named.length - 1].index + 1 - bodies.length;
const functions = named.filter(({ index }) => index >= imports).map((entry) => ({ ...entry, body: bodies[entry.index - imports], rank: 0 }));
functions
  .toSorted((a, b) => (a.generic === b.generic ? a.body.compare(b.body) : a.generic < b.generic ? -1 : 1))
  .forEach((entry, rank) => (entry.rank = rank));

const entries = functions.flatMap(({ index, rank }) => [number(index), run(Buffer.from(String(rank).padStart(7, "0")))]);
nameSection.body = Buffer.concat([run(title), number(FUNCTION_NAMES), run(number(functions.length), Buffer.concat(entries))]);
writeFileSync(to, Buffer.concat([header, ...sections.flatMap(({ id, body }) => [number(id), run(body)])]));
