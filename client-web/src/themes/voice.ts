// A theme's voice: the title and opening line of a board, and what its squares say when they have no clue.
// All of it follows from the label seed alone, so it tells nothing about a hidden square.
import { shuffled } from "./seeded";

export interface Case {
  title: string;
  opening: string;
}

export interface Voice {
  cases: [Case, ...Case[]];
  /** At least one for each square of the largest board. */
  lines: string[];
}

/** The low 16 bits of a dated board's label seed count the days, so a month of them repeats no case. */
export const caseOf = ({ cases }: Voice, labelSeed: number): Case =>
  cases[(labelSeed & 0xffff) % cases.length] ?? cases[0];

/** A different line for each square, by cell. */
export const dealLines = ({ lines }: Voice, labelSeed: number) => shuffled(lines, labelSeed ^ 0x5bd1e995);
