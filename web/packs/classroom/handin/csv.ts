import { dsvFormat } from 'd3-dsv';

/** By this mark at its start, Excel knows that a file is in UTF-8. */
export const byteOrderMark = '\uFEFF';

/** A spreadsheet that expects the other delimiter starts a cell there too, quoted or not. */
const formulaStart = /(^|[,;])(?=[\s"]*[=+@＝＋＠－-])/g;

/** A row in which no cell is a formula. */
export function csvLine(cells: (string | number)[], delimiter: ',' | ';'): string {
  const texts = cells.map((cell) =>
    String(cell)
      .replace(/\p{Cc}/gu, ' ')
      .trimStart()
      .replace(formulaStart, "$1'"),
  );
  return `${dsvFormat(delimiter).formatRow(texts)}\r\n`;
}
