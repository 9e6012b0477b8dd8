// The most that the workshop reads. All are checked before the work that they guard.

export const MEGABYTE = 1024 * 1024;
export const MAX_BYTES = 5 * MEGABYTE;
/** A workbook is a ZIP archive, which can unpack to a thousand times its size. */
export const MAX_UNPACKED_BYTES = 30 * MEGABYTE;
export const MAX_ROWS = 5000;
export const MAX_COLUMNS = 200;
/** Characters in a name, an identifier or a cell that holds no prose. */
export const MAX_NAME = 200;
/** Characters in any other text: what a spreadsheet's cell can hold. */
export const MAX_TEXT = 32_767;
/** Effects in a line, traits of a card, and the entries of any other list. */
export const MAX_LIST = 50;
