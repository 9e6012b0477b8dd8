// From a file's bytes to its text, however it was saved.
import type { Report } from "./problems";

/** The first bytes of a ZIP (.xlsx, .ods, .numbers) and of an old .xls. */
const WORKBOOKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];
const SNIFFED = 2000;

const startsWith = (bytes: Uint8Array, mark: readonly number[]): boolean =>
  mark.every((byte, index) => bytes[index] === byte);

/** Without a byte order mark, UTF-16 shows in its zero bytes, which all fall on one side. */
function utf16(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return "utf-16le";
  if (startsWith(bytes, [0xfe, 0xff])) return "utf-16be";
  const head = bytes.subarray(0, SNIFFED);
  const zeros = (side: number): number => head.filter((byte, index) => !byte && index % 2 === side).length;
  if (zeros(1) > head.length / 4) return "utf-16le";
  return zeros(0) > head.length / 4 ? "utf-16be" : undefined;
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function legacy(bytes: Uint8Array): string | undefined {
  // Polish letters in UTF-8 beside stray bytes mean a damaged or a mixed file, which no code page would read rightly.
  const lenient = new TextDecoder().decode(bytes);
  const [polish = 0, stray = 0] = [/[ąćęłńóśźż]/gi, /\ufffd/g].map((signs) => lenient.match(signs)?.length);
  if (polish > stray / 10 || startsWith(bytes, [0xef, 0xbb, 0xbf])) return undefined;
  // ISO 8859-2 has ą, ś and ź where Windows-1250 has ±, ¶ and Ľ, and nothing where that has ś, ź and curly quotes.
  const iso =
    !bytes.some((byte) => byte >= 0x80 && byte < 0xa0) && bytes.some((byte) => byte === 0xb1 || byte === 0xb6);
  return strictly(iso && !bytes.includes(0xb9) ? "iso-8859-2" : "windows-1250", bytes);
}

export function decode(bytes: Uint8Array, report: Report): string | undefined {
  if (WORKBOOKS.some((mark) => startsWith(bytes, mark))) return void report("workbook");
  const wide = utf16(bytes);
  if (!wide && bytes.subarray(0, SNIFFED).includes(0)) return void report("notText");
  const text = wide ? strictly(wide, bytes) : (strictly("utf-8", bytes) ?? legacy(bytes));
  if (text?.includes("\0")) return void report("notText");
  return text ?? void report("damagedText");
}
