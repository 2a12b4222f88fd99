// What rows, columns and squares are called, on the board and in clues alike.
import type { Cell } from "../generated/wire";

export const columnName = (column: number) => String.fromCharCode("A".charCodeAt(0) + column);
export const rowName = (row: number) => String(row + 1);
export const coordinateOf = (cell: Cell, width: number) =>
  columnName(cell % width) + rowName(Math.floor(cell / width));
