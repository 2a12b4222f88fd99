// Reads tab-separated tables: `#` comments, a header, then one row a line.
import { readFileSync } from "node:fs";

/** The rows of a table, each with the columns asked for. */
export function readTable<Column extends string>(file: URL | string, columns: readonly Column[]) {
  const [header = [], ...rows] = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => line.split("\t"));
  return rows.map((cells) => {
    const entries = columns.map((column) => {
      const cell = cells[header.indexOf(column)];
      if (cell === undefined)
        throw new Error(`${String(file)}: no ${column} in the row "${cells.join(" ")}"`);
      return [column, cell];
    });
    return Object.fromEntries(entries) as Record<Column, string>;
  });
}

/** Where the engine keeps one of its tables. */
export const engineData = (name: string) => new URL(`../../engine/data/${name}`, import.meta.url);
