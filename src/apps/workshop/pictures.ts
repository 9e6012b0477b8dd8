// What a printed file carries inside it.

/** In milliseconds. A host that does not answer must not hold up the rest. */
const PATIENCE = 15_000;
/** The pixels that cover a card's picture at 300 dots to the inch. */
const PRINTED = { width: 744, height: 560 };
const QUALITY = 0.85;

/** Undefined for each file that cannot be had. Many files wait their turn on one line, so only silence ends the wait. */
export async function fetchAll(paths: readonly string[]): Promise<(Blob | undefined)[]> {
  const controller = new AbortController();
  const giveUpLater = foundry.utils.debounce(() => controller.abort(), PATIENCE);
  giveUpLater();
  async function fetchOne(path: string): Promise<Blob | undefined> {
    const response = await fetch(path, { signal: controller.signal });
    giveUpLater();
    return response.ok ? response.blob() : undefined;
  }
  return Promise.all(paths.map((path) => fetchOne(path).catch(() => undefined)));
}

export const dataUri = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(blob);
  });

/** No larger than paper can show. An opaque picture becomes a JPEG, which a PDF takes in as it is. */
async function scaled(blob: Blob): Promise<Blob> {
  const bitmap = await createImageBitmap(blob);
  const scale = Math.min(1, Math.max(PRINTED.width / bitmap.width, PRINTED.height / bitmap.height));
  const canvas = new OffscreenCanvas(Math.round(bitmap.width * scale), Math.round(bitmap.height * scale));
  const context = canvas.getContext("2d");
  if (!context) return blob;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const transparent = data.some((value, index) => index % 4 === 3 && value < 255);
  const smaller = await canvas.convertToBlob({ type: transparent ? "image/webp" : "image/jpeg", quality: QUALITY });
  return smaller.size < blob.size || scale < 1 ? smaller : blob;
}

async function inlined(path: string, blob: Blob): Promise<string> {
  const isDrawing = blob.type.includes("svg") || path.endsWith(".svg");
  // The card's styles tell a drawing from a painting by how its address ends.
  return isDrawing ? `${await dataUri(blob)}#.svg` : dataUri(await scaled(blob));
}

/** Each picture by its path; "" for one that cannot be had. */
export async function picturesAt(paths: readonly string[]): Promise<Map<string, string>> {
  const distinct = [...new Set(paths)].filter(Boolean);
  const blobs = await fetchAll(distinct);
  const pictures = new Map<string, string>();
  // One at a time: an unpacked photograph takes tens of megabytes.
  for (const [index, path] of distinct.entries()) {
    const blob = blobs[index];
    pictures.set(path, blob ? await inlined(path, blob).catch(() => "") : "");
  }
  return pictures;
}
