// The browser decodes JPEG and WebP, so the game need not download decoders for them. The game gets the
// pixels as a BMP, which is only a header in front of them.

const HEADER_BYTES = 122;
/** The pixels are fetched this many at a time, so that the page can answer in between. An iPhone also limits a canvas's size. */
const PIXELS_IN_A_STRIP = 250_000;

/** @type {(file: Uint8Array, at: number, text: string) => boolean} */
const has = (file, at, text) => String.fromCharCode(...file.subarray(at, at + text.length)) === text;

/** Whether this is a picture that only the browser can decode. Its name may be wrong, so this goes by its first bytes. @param {Uint8Array} file */
export const needsBrowser = (file) => has(file, 0, "\xff\xd8\xff") || (has(file, 0, "RIFF") && has(file, 8, "WEBP"));

/**
 * A BMP with room for `pixels` in RGBA, from the top row down.
 * @type {(width: number, height: number, pixels: number) => Uint8Array<ArrayBuffer>}
 */
function emptyBmp(width, height, pixels) {
  const file = new Uint8Array(HEADER_BYTES + 4 * pixels);
  const header = new DataView(file.buffer);
  const fields = {
    fileBytes: file.length,
    reserved: 0,
    pixelsAt: HEADER_BYTES,
    version4HeaderBytes: 108,
    width,
    height: -height,
    planesAndBitsPerPixel: 1 | (32 << 16),
    hasMasks: 3,
    pixelBytes: 4 * pixels,
    densityAcross: 0,
    densityDown: 0,
    paletteSize: 0,
    importantColours: 0,
    red: 0xff,
    green: 0xff00,
    blue: 0xff0000,
    alpha: 0xff000000,
  };
  file.set(new TextEncoder().encode("BM"));
  for (const [n, value] of Object.values(fields).entries()) header.setUint32(2 + 4 * n, value, true);
  return file;
}

/** A picture that has loaded knows its size, and is not decoded until it is drawn. @param {Blob} blob */
async function sizeOf(blob) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await new Promise((resolve) => (picture.onload = picture.onerror = resolve));
  URL.revokeObjectURL(picture.src);
  return { width: picture.width, height: picture.height };
}

/** Lets the page draw and take input. */
const breathe = () => new Promise((resolve) => setTimeout(resolve));

/** @type {(blob: Blob, mostPixels: number) => Promise<Uint8Array<ArrayBuffer>>} */
async function toBmp(blob, mostPixels) {
  const size = await sizeOf(blob);
  // The game refuses a picture that is too large by its header.
  if (size.width * size.height > mostPixels) return emptyBmp(size.width, size.height, 0);

  // Colours are left as the desktop game leaves them.
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const file = emptyBmp(width, height, width * height);
  const rows = Math.min(height, Math.ceil(PIXELS_IN_A_STRIP / width));
  const canvas = Object.assign(document.createElement("canvas"), { width, height: rows });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.globalCompositeOperation = "copy";
  for (let top = 0; top < height; top += rows) {
    if (top > 0) await breathe();
    context.drawImage(bitmap, 0, -top);
    file.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, HEADER_BYTES + 4 * width * top);
  }
  bitmap.close();
  return file;
}

/**
 * A file that the game can decode in place of this one. One that the browser cannot decode comes back as it is, and
 * the game says that it is broken.
 * @type {(file: Uint8Array<ArrayBuffer>, mostPixels: number) => Promise<Uint8Array<ArrayBuffer>>}
 */
export const decodable = async (file, mostPixels) => (needsBrowser(file) ? toBmp(new Blob([file]), mostPixels).catch(() => file) : file);
