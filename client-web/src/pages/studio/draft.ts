// A board as the studio holds it while it is being written, and its conversion to and from a design.
import { areaOf, sidesOf } from "../../games/deduction/state/size";
import type { Design, Gender, Level, Size, StateWords } from "../../generated/wire";
import { readNames } from "./pasted-names";

export const SIZES: Size[] = ["3x3", "3x4", "4x4", "4x5", "5x5", "5x6", "6x6", "6x7", "7x7", "8x8"];
const USUAL_SIZE = "4x5";
const LARGEST_SIZE = "8x8";

export interface DraftSquare {
  name?: string;
  gender?: Gender;
  line?: string;
  marked?: boolean;
}

export interface Draft {
  /** The names as they were typed. */
  pasted: string;
  /** Whether a line with two parts is one name. */
  joined: boolean;
  /** By cell. There may be more of them than the board has squares, or fewer. */
  squares: DraftSquare[];
  theme: string;
  /** Until one is chosen, it follows the number of names. */
  size?: Size;
  level: Level;
  /** Whether the solution is the marked squares, even if there are none, or is left to chance. */
  chosen: boolean;
  title: string;
  story: string;
  states?: StateWords;
}

/** What each part of the studio is given. */
export interface Editing {
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** Its squares are people, which suits most lists of names. */
export const EMPTY_DRAFT: Draft = {
  pasted: "",
  joined: true,
  squares: [],
  theme: "party",
  level: 3,
  chosen: false,
  title: "",
  story: "",
};

export function sizeOf({ size, squares }: Draft): Size {
  const named = squares.filter(({ name }) => name).length;
  if (size ?? named === 0) return size ?? USUAL_SIZE;
  return SIZES.find((size) => areaOf(size) >= named) ?? LARGEST_SIZE;
}

export const widthOf = (draft: Draft) => sidesOf(sizeOf(draft)).width;

export const squaresOf = (draft: Draft): DraftSquare[] =>
  Array.from({ length: areaOf(sizeOf(draft)) }, (_, cell) => draft.squares[cell] ?? {});

/** The names for which the board has no square. */
export const extraNames = (draft: Draft) =>
  draft.squares.slice(areaOf(sizeOf(draft))).flatMap(({ name }) => name ?? []);

export function withSquare(draft: Draft, cell: number, change: DraftSquare): Draft {
  const length = Math.max(draft.squares.length, cell + 1);
  const squares = Array.from({ length }, (_, at) => ({ ...draft.squares[at], ...(at === cell && change) }));
  return { ...draft, squares };
}

/** A name keeps its mark, line and gender when it moves in the list, and when it is retyped in its place. */
export function withNames(draft: Draft, pasted: string, joined: boolean): Draft {
  const names = readNames(pasted, joined);
  const unclaimed = new Set(draft.squares);
  const claim = (square?: DraftSquare) => (square && unclaimed.delete(square) ? square : undefined);
  const moved = names.map((name) => claim([...unclaimed].find((square) => square.name === name)));
  const named = names.map((name, cell) => ({ ...(moved[cell] ?? claim(draft.squares[cell])), name }));
  const nameless = draft.squares.slice(names.length).map((square) => (square.name ? {} : square));
  return { ...draft, pasted, joined, squares: [...named, ...nameless] };
}

export function toDesign(draft: Draft): Design {
  const { theme, level, title, story, states } = draft;
  const squares = squaresOf(draft);
  return {
    theme,
    level,
    title,
    story,
    states,
    size: sizeOf(draft),
    marked: draft.chosen ? squares.flatMap(({ marked }, cell) => (marked ? [cell] : [])) : undefined,
    names: squares.map(({ name }) => name ?? null),
    genders: squares.map(({ gender }) => gender ?? null),
    lines: squares.map(({ line }) => line ?? null),
  };
}

export function fromDesign(design: Design): Draft {
  const { size = USUAL_SIZE, names = [], genders = [], lines = [], marked } = design;
  const squares = Array.from({ length: areaOf(size) }, (_, cell) => ({
    name: names[cell] ?? undefined,
    gender: genders[cell] ?? undefined,
    line: lines[cell] ?? undefined,
    marked: marked?.includes(cell),
  }));
  const { theme = EMPTY_DRAFT.theme, level = EMPTY_DRAFT.level, title = "", story = "", states } = design;
  const pasted = names.filter(Boolean).join("\n");
  return { pasted, joined: true, squares, theme, size, level, chosen: !!marked, title, story, states };
}
