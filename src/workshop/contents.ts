// What a file holds, before it is read as cards.
import type { Details } from "../rules";
import { decode, detectEncoding, ENCODINGS } from "./decode";
import type { Encoding } from "./decode";
import { MAX_BYTES, MEGABYTE } from "./limits";
import { reporter } from "./problems";
import type { Problem, Reason } from "./problems";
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

/** A workbook is a ZIP archive, and starts as they all do. */
const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

const refused = (reason: Reason, details: Details = {}): Contents => ({ sheets: [], problems: [{ reason, details }] });

export const tooLarge = (): Contents => refused("tooLarge", { max: MAX_BYTES / MEGABYTE });

export const textContents = (text: string, pasted = false): Contents =>
  text.length > MAX_BYTES ? tooLarge() : { sheets: [{ name: "", text }], problems: [], pasted };

export async function fileContents(bytes: Uint8Array, chosen?: Encoding): Promise<Contents> {
  if (bytes.length > MAX_BYTES) return tooLarge();
  if (ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte)) {
    const problems: Problem[] = [];
    return { sheets: await (await import("./workbook")).readSheets(bytes, reporter(problems)), problems };
  }
  const encoding = chosen ?? (await detectEncoding(bytes));
  if (!encoding) return refused("otherDocument");
  const text = decode(bytes, encoding);
  const contents =
    text === undefined ? refused("damagedText", { encoding: ENCODINGS[encoding].name }) : textContents(text);
  return { ...contents, encoding };
}
