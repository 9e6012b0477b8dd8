import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

function cellXml(value, address) {
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  if (value.date) return `<c r="${address}" t="d"><v>${value.date}</v></c>`;
  if (value.formula) return `<c r="${address}"${value.type ?? ""}><f>${value.formula}</f>${value.result ?? ""}</c>`;
  if (value.error) return `<c r="${address}" t="e"><v>${value.error}</v></c>`;
  return (
    value &&
    `<c r="${address}" t="inlineStr"><is><t>${value.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</t></is></c>`
  );
}

function sheetXml(rows) {
  const rowXml = (cells, row) =>
    cells.map((value, column) => cellXml(value, String.fromCharCode(65 + column) + row)).join("");
  const xml = rows.flatMap((cells, index) => `<row r="${index + 1}">${rowXml(cells, index + 1)}</row>`);
  const merges = (rows.merged ?? []).map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet ${MAIN}><sheetData>${xml.join("")}</sheetData>${merges && `<mergeCells>${merges}</mergeCells>`}</worksheet>`;
}

export const merging = (rows, ...merged) => Object.assign([...rows], { merged });

/** The least of an .xlsx file, from each sheet's rows by its name. A cell is text, a number, or as in `cellXml`. */
export function workbook(sheets) {
  const each = (xmlOf) =>
    Object.keys(sheets)
      .map((name, index) => xmlOf(index + 1, name))
      .join("");
  const files = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each((id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(Object.values(sheets).map((rows, index) => [`xl/sheet${index + 1}.xml`, sheetXml(rows)])),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
