// The positions of a review that can be opened: which squares showed, and what there is to see in each.
import type { Cell, Cells, Proof, ReviewedPlay, State } from "../../../generated/wire";
import type { VisibleBoard } from "../state/engine";

/** One tab of a lesson. Its `role` is also the name of its messages. */
export type Part =
  | { role: "crux" | "taken" | "easier" | "opposite" | "provable"; proof: Proof }
  | { role: "world"; cell: Cell; state: State; world: Cells; differing: Cells };

export interface Lesson {
  /** Its name in an address. */
  id: string;
  kind: "crux" | "mistake" | "step" | "end";
  /** Among those of its kind, from 1. */
  number: number;
  /** The squares that showed, in the order they appeared. */
  shown: Cells;
  parts: Part[];
}

export const lessonId = (kind: Lesson["kind"], index?: number) =>
  index === undefined ? kind : `${kind}-${index + 1}`;

export const cellsOf = (proofs: readonly Proof[]) => proofs.map(({ cell }) => cell);

export const takenRoute = ({ review }: ReviewedPlay) => review.steps.map(({ proof }) => proof);

export const cruxOf = ({ review }: ReviewedPlay) =>
  review.crux === null ? [] : (review.easiest[review.crux]?.proofs ?? []);

export function lessonsOf(played: ReviewedPlay): Lesson[] {
  const { replay, review } = played;
  const lessons: Lesson[] = [];
  function add(kind: Lesson["kind"], index: number | undefined, before: Proof[], parts: Part[]) {
    const shown = [...replay.initial, ...cellsOf(before)];
    lessons.push({ id: lessonId(kind, index), kind, number: (index ?? 0) + 1, shown, parts });
  }
  const taken = takenRoute(played);

  if (review.crux !== null) {
    const before = review.easiest.slice(0, review.crux).flatMap(({ proofs }) => proofs);
    const parts = cruxOf(played).map((proof): Part => ({ role: "crux", proof }));
    add("crux", undefined, before, parts);
  }
  for (const [index, { cell, after, cause, easiest }] of review.mistakes.entries()) {
    const parts: Part[] =
      cause.kind === "guess"
        ? bothWays(cell, cause.worlds)
        : [{ role: "opposite", proof: { cell, clues: cause.clues } }];
    if (easiest.cell !== cell) parts.push({ role: "provable", proof: easiest });
    add("mistake", index, taken.slice(0, after), parts);
  }
  for (const [index, { proof, easier }] of review.steps.entries()) {
    const parts: Part[] = [{ role: "taken", proof }];
    if (easier) parts.push({ role: "easier", proof: easier });
    add("step", index, taken.slice(0, index), parts);
  }
  if (review.next) add("end", undefined, taken, [{ role: "provable", proof: review.next }]);
  return lessons;
}

function bothWays(cell: Cell, worlds: [Cells, Cells]): Part[] {
  const differing = worlds.flat().filter((one) => !worlds.every((world) => world.includes(one)));
  return ([0, 1] as const).map((state) => ({ role: "world", cell, state, world: worlds[state], differing }));
}

/** The board as a player saw it with these squares showing. */
export function boardWith({ replay }: ReviewedPlay, shown: Cells): VisibleBoard {
  const squares = shown.flatMap((cell) => replay.squares[cell] ?? []);
  return { ...replay, revealed: squares.map((square) => ({ ...square, seat: null, holder: null })) };
}
