// Writes every sound in assets/. Run it with `npm run art`.

import { mkdirSync, writeFileSync } from "node:fs";

const RATE = 22050;

/**
 * Each note is a softly struck sine: when it starts and how long it rings in seconds, its pitch in
 * hertz at the start and at the end, and its loudness.
 * @type {Record<string, [number, number, number, number, number][]>}
 */
const SOUNDS = {
  "sounds/open": [[0, 0.05, 620, 520, 0.22]],
  "sounds/cascade": [[0, 0.09, 523, 523, 0.18], [0.04, 0.09, 659, 659, 0.16], [0.08, 0.14, 784, 784, 0.14]],
  "sounds/flag": [[0, 0.07, 700, 1000, 0.2]],
  "sounds/unflag": [[0, 0.07, 800, 540, 0.16]],
  "sounds/win": [[0, 0.25, 523, 523, 0.2], [0.1, 0.25, 659, 659, 0.2], [0.2, 0.3, 784, 784, 0.2], [0.3, 0.5, 1047, 1047, 0.2]],
  "sounds/lose": [[0, 0.4, 150, 55, 0.4], [0, 0.25, 311, 185, 0.14]],
  // In the garden a win is birdsong, and a loss is a mole's squeak.
  "themes/garden/sounds/win": [
    [0, 0.09, 1900, 2900, 0.13], [0.12, 0.09, 1900, 2900, 0.13], [0.3, 0.06, 3100, 2400, 0.11],
    [0.37, 0.06, 3100, 2400, 0.11], [0.44, 0.06, 3100, 2400, 0.11], [0.54, 0.22, 2100, 3200, 0.13],
  ],
  "themes/garden/sounds/lose": [[0, 0.16, 130, 60, 0.4], [0.1, 0.11, 900, 1600, 0.15], [0.23, 0.2, 1500, 700, 0.15]],
};

for (const [name, notes] of Object.entries(SOUNDS)) {
  const length = Math.ceil(RATE * Math.max(...notes.map(([start, ring]) => start + ring)));
  const wav = Buffer.alloc(44 + 2 * length);
  wav.write("RIFF....WAVEfmt ");
  wav.writeUInt32LE(wav.length - 8, 4);
  // The chunk's size, then one channel of plain samples, their rates, and two bytes of sixteen bits.
  [16, 0x10001, RATE, 2 * RATE, 0x100002].forEach((field, n) => wav.writeUInt32LE(field, 16 + 4 * n));
  wav.write("data", 36);
  wav.writeUInt32LE(2 * length, 40);
  for (let n = 0; n < length; n++) {
    const levels = notes.map(([start, ring, from, to, loudness]) => {
      const time = n / RATE - start;
      const envelope = time < 0 || time > ring ? 0 : Math.min(time / 0.004, 1) * (1 - time / ring) ** 2;
      return loudness * envelope * Math.sin(2 * Math.PI * time * (from + ((to - from) * time) / (2 * ring)));
    });
    wav.writeInt16LE(Math.round(32767 * levels.reduce((sum, level) => sum + level)), 44 + 2 * n);
  }
  const file = new URL(`../../assets/${name}.wav`, import.meta.url);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, wav);
}
