// A workbook stores the value of merged cells in the first of them alone, and its library reads the rest as empty.

/** A range of more than one row or column: its first column, and its first and last row. */
const MERGE = /<(?:\w+:)?mergeCell ref="([A-Z]{1,2})(\d+):[A-Z]+(\d+)"/g;

/** A sheet whose only cell lists the merged ranges of this one, so that the library tells which sheet has which. */
export function rangesAsSheet(xml: string): string {
  const ranges = [...xml.matchAll(MERGE)].map(([, ...range]) => range.join(" "));
  return `<worksheet><sheetData><row r="1"><c r="A1" t="str"><v>${ranges.join()}</v></c></row></sheetData></worksheet>`;
}

const indexOfColumn = (letters: string): number =>
  [...letters].reduce((index, letter) => index * 26 + parseInt(letter, 36) - 9, 0) - 1;

/** Repeats each range's value down its first column. A row that holds nothing else is only there for height. */
export function fillDown(rows: unknown[][], ranges: string): void {
  /** Ranges never overlap, so no column is gone over twice, whatever a damaged file says. */
  const reached = new Map<number, number>();
  const all = ranges
    .split(",")
    .filter(Boolean)
    .map((range) => range.split(" "));
  for (const [letters = "", first, last] of all.sort((a, b) => Number(a[1]) - Number(b[1]))) {
    const column = indexOfColumn(letters);
    if (Number(first) <= (reached.get(column) ?? 0)) continue;
    reached.set(column, Number(last));
    const value = rows[Number(first) - 1]?.[column] ?? null;
    for (let index = Number(first); value !== null && index < Math.min(Number(last), rows.length); index++) {
      const row = rows[index] ?? [];
      if (row.some((cell) => cell !== null)) row[column] ??= value;
    }
  }
}
