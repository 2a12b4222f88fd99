// Reads a list of names as people paste one: from a chat, a document or a spreadsheet.

const SEPARATORS = /[\t,;，、；،]/;
/** A bullet, a number or an @ before a name. */
const LEAD = /^(?:[-–—*•·]\s*|\d{1,3}\s*[.):-]\s+|\d{1,3}[.)](?=\p{L})|@)+/u;
/** What a spreadsheet's other columns hold: a number, or an email address. */
const NOT_A_NAME = /^[\d\s./-]+$|^\S+@\S+\.\S+$/;
/** The end of a list that is written as a sentence. */
const LAST_TWO = /^(?:(.+?)\s+)?(?:and|&|y|e)\s+(.+?)[.!]?$/;

const tidy = (cell: string) =>
  cell
    .trim()
    .replace(/^["“](.*)["”]$/, "$1")
    .replace(LEAD, "")
    .replace(/\s+/g, " ")
    .trim();

function cellsOf(line: string): string[] {
  const cells = line.split(SEPARATORS).map(tidy).filter(Boolean);
  const last = line.includes(",") ? LAST_TWO.exec(cells.at(-1) ?? "") : null;
  if (last) cells.splice(-1, 1, ...last.slice(1).filter(Boolean));
  const names = cells.filter((cell) => !NOT_A_NAME.test(cell));
  // Numbers alone can be names, as of a team's shirts.
  return names.length > 0 ? names : cells;
}

function rowsOf(text: string): string[][] {
  const lines = text.replace(/[\u200b\ufeff]/g, "").split(/[\r\n\u2028\u2029]+/);
  // A spreadsheet quotes a cell that holds a comma.
  return lines.map((line) => cellsOf(line.replace(/^"([^"]*)"$/, "$1"))).filter((row) => row.length > 0);
}

/** Whether each line could be one person's two names, or two people. Only the maker knows. */
export function isAmbiguous(text: string): boolean {
  const rows = rowsOf(text);
  return rows.length > 1 && rows.every((row) => row.length === 2);
}

/** With `joined`, the two parts of each line of an ambiguous list are one name. */
export function readNames(text: string, joined: boolean): string[] {
  const rows = rowsOf(text);
  return joined && isAmbiguous(text) ? rows.map((row) => row.join(" ")) : rows.flat();
}
