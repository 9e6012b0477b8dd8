// From an .xlsx workbook to the text of its sheets. This loads only when a file turns out not to be text.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook, { InvalidInputError } from "read-excel-file/universal";
import { causeOf } from "../rules";
import { MAX_UNPACKED_BYTES, MEGABYTE } from "./limits";
import type { Report } from "./problems";

export interface Sheet {
  name: string;
  /** Its cells, split by tabs. */
  text: string;
}

/** A filled cell past column ZZ or row 99,999. The library would pad the sheet out to it, and run out of memory. */
const FAR_CELL = /<(?:\w+:)?c r="([A-Z]{3}\d+|[A-Z]+\d{6,})"[^<>]*(?<!\/)>/;
/** The library reads a formula's error as an empty cell. Marked as text, it shows as it does in a CSV file. */
const ERROR_CELL = /(<(?:\w+:)?c [^<>]*\bt=)"e"/g;

/** The archive's XML, packed again for the library. Undefined if it is no workbook, or passes a limit. */
function prepared(bytes: Uint8Array, report: Report): Uint8Array | undefined {
  let size = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/.test(name) && (size += originalSize) <= MAX_UNPACKED_BYTES,
  });
  if (size > MAX_UNPACKED_BYTES) return void report("tooLargeUnpacked", { max: MAX_UNPACKED_BYTES / MEGABYTE });
  if (!("xl/workbook.xml" in files)) return void report("otherDocument");
  for (const [name, content] of Object.entries(files)) {
    const xml = strFromU8(content);
    const [, far] = FAR_CELL.exec(xml) ?? [];
    if (far) return void report("farCell", { value: far });
    files[name] = strToU8(xml.replace(ERROR_CELL, '$1"str"'));
  }
  return zipSync(files, { level: 0 });
}

export async function readSheets(bytes: Uint8Array, report: Report): Promise<Sheet[]> {
  const isArchive = strFromU8(bytes.subarray(0, 2)) === "PK";
  try {
    const archive = isArchive ? prepared(bytes, report) : bytes;
    const sheets = archive ? await readWorkbook(new Uint8Array(archive).buffer) : [];
    return sheets.map(({ sheet, data }) => ({ name: sheet, text: Papa.unparse(data, { delimiter: "\t" }) }));
  } catch (error) {
    if (isArchive) report("damagedWorkbook", { cause: causeOf(error) });
    else if (error instanceof InvalidInputError && error.code === "XLS_FILE_NOT_SUPPORTED") report("otherDocument");
    else report("notText");
    return [];
  }
}
