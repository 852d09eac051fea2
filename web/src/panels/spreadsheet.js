// Rows as an Excel file, whose cells have types: no locale can split them, or misread a seed.

import { Problem } from "../problem.js";

/** @typedef {string | number | null | {time: number}} Cell */

const MINUTE_MS = 60_000;
/** In characters: enough for a date and a time. */
const COLUMN_WIDTH = 17;
const BOLD = /** @type {const} */ ({ fontWeight: "bold" });
/** The library colours every font from a theme, but writes no theme. So that colour is taken out. */
const WITHOUT_THEME = {
  transform: (/** @type {string} */ xml) => xml.replaceAll('<color theme="1"/>', ""),
};
const WORKBOOK = {
  fontFamily: "Calibri",
  fontSize: 11,
  features: [{ files: { transform: { "xl/styles.xml": WITHOUT_THEME } } }],
};

/**
 * @param {string} name Without its extension.
 * @param {Cell[][]} rows The columns' names first.
 */
export async function saveSpreadsheet(name, [names, ...rows]) {
  const { default: write } = await import("write-excel-file/browser").catch(({ message }) => {
    throw new Problem("download", { cause: message });
  });
  const heading = names.map((value) => ({ value: String(value), ...BOLD }));
  const sheet = {
    columns: names.map(() => ({ width: COLUMN_WIDTH })),
    stickyRowsCount: 1,
    dateFormat: "yyyy-mm-dd hh:mm",
  };
  await write([heading, ...rows.map((row) => row.map(written))], sheet, WORKBOOK).toFile(
    `${name}.xlsx`,
  );
}

/**
 * A spreadsheet has no time zones, so a date is moved to what the clock showed.
 * @param {Cell} cell
 */
function written(cell) {
  if (cell === null || typeof cell !== "object") return cell;
  return new Date(cell.time - new Date(cell.time).getTimezoneOffset() * MINUTE_MS);
}
