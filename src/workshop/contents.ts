// What a file holds, before it is read as cards.
import { decode, detectEncoding, ENCODINGS } from "./decode";
import type { Encoding } from "./decode";
import { MAX_BYTES, MEGABYTE } from "./limits";
import { reporter } from "./problems";
import type { Problem } from "./problems";
import type { Sheet } from "./workbook";

export interface Contents {
  /** One for text, and none if the file cannot be read. */
  sheets: Sheet[];
  problems: Problem[];
  /** Of a text file. */
  encoding?: Encoding;
  /** Whether the text came from the clipboard, where spreadsheets quote cells by other rules than in files. */
  pasted?: boolean;
}

export const tooLarge = (): Contents => ({
  sheets: [],
  problems: [{ reason: "tooLarge", details: { max: MAX_BYTES / MEGABYTE } }],
});

export const textContents = (text: string, pasted = false): Contents =>
  text.length > MAX_BYTES ? tooLarge() : { sheets: [{ name: "", text }], problems: [], pasted };

export async function fileContents(bytes: Uint8Array, chosen?: Encoding): Promise<Contents> {
  if (bytes.length > MAX_BYTES) return tooLarge();
  const problems: Problem[] = [];
  const report = reporter(problems);
  const encoding = chosen ?? (await detectEncoding(bytes));
  if (!encoding) return { sheets: await (await import("./workbook")).readSheets(bytes, report), problems };
  const text = decode(bytes, encoding);
  if (text !== undefined && !text.includes("\0")) return { ...textContents(text), encoding };
  report("damagedText", { encoding: ENCODINGS[encoding].name });
  return { sheets: [], problems, encoding };
}
