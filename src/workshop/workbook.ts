// From an .xlsx workbook to the text of its sheets. This and its libraries load with the first workbook.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { causeOf } from "../rules";
import { MAX_UNPACKED_BYTES, MEGABYTE } from "./limits";
import { fillDown, rangesAsSheet } from "./merged-cells";
import type { Report } from "./problems";

export interface Sheet {
  name: string;
  /** Its cells, split by tabs. */
  text: string;
  /** The address of the first formula that has no stored result. */
  unworked?: string;
}

/** A filled cell past column ZZ or row 99,999. The library would pad the sheet out to it, and run out of memory. */
const FAR_CELL = /<(?:\w+:)?c r="([A-Z]{3}\d+|[A-Z]+\d{6,})"[^<>]*(?<!\/)>/;
/** The library reads a formula's error as an empty cell. Marked as text, it shows as it does in a CSV file. */
const ERROR_CELL = /(<(?:\w+:)?c [^<>]*\bt=)"e"/g;
/** A formula with no stored result, as a script writes it. The library reads that as empty too. */
const BARE_FORMULA = /<c r="(\w+)"([^<>]*)><f\b[^<>]*>(?:[^<]*<\/f>)?(<v ?\/>|<v><\/v>)?<\/c>/g;

/** Stands for the result, before the cell's address. No keyboard gives this character. */
const UNWORKED = "\uf8fe";

/** A result that is empty text is a result. */
const markUnworked = (cell: string, address: string, attributes: string, result?: string): string =>
  result && attributes.includes('t="str"') ? cell : `<c r="${address}" t="str"><v>${UNWORKED}${address}</v></c>`;

type Parts = Record<string, string>;

/** The archive's XML, made ready for the library. Undefined if it is no workbook, or passes a limit. */
function prepared(bytes: Uint8Array, report: Report): Parts | undefined {
  let size = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/.test(name) && (size += originalSize) <= MAX_UNPACKED_BYTES,
  });
  if (size > MAX_UNPACKED_BYTES) return void report("tooLargeUnpacked", { max: MAX_UNPACKED_BYTES / MEGABYTE });
  if (!("xl/workbook.xml" in files)) return void report("otherDocument");
  const parts: Parts = {};
  for (const [name, content] of Object.entries(files)) {
    const xml = strFromU8(content);
    const [, far] = FAR_CELL.exec(xml) ?? [];
    if (far) return void report("farCell", { value: far });
    parts[name] = xml.replace(ERROR_CELL, '$1"str"').replace(BARE_FORMULA, markUnworked);
  }
  return parts;
}

function sheetsOf(
  parts: Parts,
  changeSheet = (xml: string): string => xml,
): Promise<{ sheet: string; data: unknown[][] }[]> {
  const files = Object.entries(parts).map(([name, xml]) => [
    name,
    strToU8(/<(\w+:)?sheetData/.test(xml) ? changeSheet(xml) : xml),
  ]);
  return readWorkbook(new Uint8Array(zipSync(Object.fromEntries(files), { level: 0 })).buffer);
}

/** A date loses the midnight that a workbook stores with it. */
const cellText = (cell: unknown): unknown =>
  // eslint-disable-next-line no-restricted-globals -- a date that was typed in a cell is no clock.
  cell instanceof Date ? cell.toISOString().replace("T00:00:00.000Z", "") : cell;

const textOf = (rows: readonly unknown[][]): string =>
  Papa.unparse(
    rows.map((cells) => cells.map(cellText)),
    { delimiter: "\t" },
  );

export async function readSheets(bytes: Uint8Array, report: Report): Promise<Sheet[]> {
  try {
    const parts = prepared(bytes, report);
    if (!parts) return [];
    const merges = Object.values(parts).some((xml) => xml.includes("mergeCell "));
    const ranges = merges ? await sheetsOf(parts, rangesAsSheet) : [];
    return (await sheetsOf(parts)).map(({ sheet, data }, index) => {
      fillDown(data, String(ranges[index]?.data[0]?.[0] ?? ""));
      const text = textOf(data);
      return { name: sheet, text, unworked: new RegExp(`${UNWORKED}(\\w+)`).exec(text)?.[1] };
    });
  } catch (error) {
    report("damagedWorkbook", { cause: causeOf(error) });
    return [];
  }
}
