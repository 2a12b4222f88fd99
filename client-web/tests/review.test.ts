// The positions that a review opens, and their addresses.
import { expect, test } from "vitest";
import { parseRoute, reviewPath } from "../src/browser/route";
import { lessonsOf } from "../src/games/deduction/review/lessons";
import type { Review, ReviewedPlay } from "../src/generated/wire";

const proof = (cell: number, ...clues: number[]) => ({ cell, clues: clues.map((cell) => ({ cell })) });
const mistake = { at_ms: 0, after: 1, times: 1, easiest: proof(1, 0) };
const review: Review = {
  steps: [{ proof: proof(3, 0, 4), spent_ms: 0, easier: proof(1, 0) }],
  easiest: [{ proofs: [proof(1, 0)] }, { proofs: [proof(2, 0, 1), proof(3, 0, 4)] }],
  crux: 1,
  mistakes: [
    { ...mistake, cell: 1, cause: { kind: "opposite", clues: [{ cell: 0 }] } },
    {
      ...mistake,
      cell: 2,
      cause: {
        kind: "guess",
        worlds: [
          [0, 5],
          [0, 2],
        ],
      },
    },
  ],
  next: proof(1, 0),
};
const lessons = lessonsOf({ replay: { initial: [0, 4] }, review } as ReviewedPlay);

test("the crux is shown where the easiest route meets it, and all else where the player stood", () => {
  expect(lessons.map(({ id, shown, parts }) => [id, shown, parts.map(({ role }) => role)])).toEqual([
    ["crux", [0, 4, 1], ["crux", "crux"]],
    ["mistake-1", [0, 4, 3], ["opposite"]],
    ["mistake-2", [0, 4, 3], ["world", "world", "provable"]],
    ["step-1", [0, 4], ["taken", "easier"]],
    ["end", [0, 4, 3], ["provable"]],
  ]);
  expect(lessons[2]!.parts[1]).toMatchObject({ state: 1, world: [0, 2], differing: [5, 2] });
});

test("a lesson survives its address", () => {
  for (const lesson of [undefined, ...lessons.map(({ id }) => id)])
    expect(parseRoute(reviewPath("a/b", lesson))).toEqual({ page: "review", id: "a/b", lesson });
});
