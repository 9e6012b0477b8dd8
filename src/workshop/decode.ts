// From a file's bytes to its text.
import { keysOf } from "../rules";

/** By the label that `TextDecoder` knows: what people call each encoding, and what the detector does. */
export const ENCODINGS = {
  "utf-8": { name: "UTF-8", detected: ["ascii", "utf-8", "utf-8-sig"] },
  "utf-16le": { name: "UTF-16 LE", detected: ["utf-16-le"] },
  "utf-16be": { name: "UTF-16 BE", detected: ["utf-16-be"] },
  "windows-1250": { name: "Windows-1250", detected: ["cp1250"] },
  "iso-8859-2": { name: "ISO 8859-2", detected: ["iso8859-2"] },
  "windows-1252": { name: "Windows-1252", detected: ["cp1252"] },
  macintosh: { name: "Mac Roman", detected: ["mac-roman"] },
};

export type Encoding = keyof typeof ENCODINGS;

export const isUnicode = (encoding: Encoding): boolean => encoding.startsWith("utf");

/** Undefined for bytes that are not text. The detector is large, so it loads with the first file. */
export async function detectEncoding(bytes: Uint8Array): Promise<Encoding | undefined> {
  const { chardet } = await import("jschardet");
  const includeEncodings = Object.values(ENCODINGS).flatMap(({ detected }) => detected);
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1, compatNames: false });
  return keysOf(ENCODINGS).find((label) => ENCODINGS[label].detected.includes(encoding ?? ""));
}

/** Undefined if the bytes are not valid in this encoding. */
export function decode(bytes: Uint8Array, encoding: Encoding): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses curly quotation marks and dashes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
