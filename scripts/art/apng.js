// Joins PNG files into one animated PNG: https://www.w3.org/TR/png-3/#apng-frame-based-animation

import { crc32 } from "node:zlib";

const SIGNATURE_LENGTH = 8;

/** Each number in four bytes, highest first. @type {(...numbers: number[]) => Buffer} */
function words(...numbers) {
  const bytes = Buffer.alloc(4 * numbers.length);
  for (const [index, number] of numbers.entries()) bytes.writeUInt32BE(number, 4 * index);
  return bytes;
}

/** @type {(type: string, ...parts: Buffer[]) => Buffer} */
function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - type.length), body, words(crc32(body))]);
}

/** The contents of every chunk of one type in a PNG file, joined. @type {(file: Buffer, type: string) => Buffer} */
function contents(file, type) {
  const found = [];
  // A chunk is its length, its type, its contents and a checksum. All but the contents take four bytes.
  for (let at = SIGNATURE_LENGTH; at < file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString("ascii", at + 4, at + 8) === type) found.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  return Buffer.concat(found);
}

/** An animation that repeats for ever, from PNG files of one size. @type {(frames: Buffer[], fps: number) => Buffer} */
export function animatedPng(frames, fps) {
  const FOR_EVER = 0;
  const header = contents(frames[0], "IHDR");
  const size = header.subarray(0, 8);
  // The frame lasts 1/fps seconds. The last two zeros have it replace the frame before.
  const timing = Buffer.from([0, 1, 0, fps, 0, 0]);
  const parts = [frames[0].subarray(0, SIGNATURE_LENGTH), chunk("IHDR", header), chunk("acTL", words(frames.length, FOR_EVER))];
  let sequence = 0;
  for (const [index, frame] of frames.entries()) {
    parts.push(chunk("fcTL", words(sequence++), size, words(0, 0), timing));
    const pixels = contents(frame, "IDAT");
    // The first frame is also the picture that a program without animation shows.
    parts.push(index === 0 ? chunk("IDAT", pixels) : chunk("fdAT", words(sequence++), pixels));
  }
  return Buffer.concat([...parts, chunk("IEND")]);
}
