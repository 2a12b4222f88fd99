// A race's standings, and the board of a replay.
import { expect, test } from "vitest";
import { revealedAfter, stepsOf } from "../src/games/deduction/replay/moments";
import type { RaceBar, Replay } from "../src/generated/wire";
import { leadersAndSelf, rankBars } from "../src/multiplayer/race-standings";

const bar = (seat: number, done: number, mistakes = 0, solved_ms: number | null = null): RaceBar => ({
  seat,
  done,
  total: 40,
  mistakes,
  solved_ms,
});

test("the solved lead by time, the rest by squares and then mistakes, and equals share a place", () => {
  const bars = [bar(0, 5, 1), bar(1, 5), bar(2, 40, 0, 900), bar(3, 40, 4, 800), bar(4, 5), bar(5, 6, 9)];
  expect(rankBars(bars).map(({ seat, place }) => `${place}:${seat}`)).toEqual([
    "1:3",
    "2:2",
    "3:5",
    "4:1",
    "4:4",
    "6:0",
  ]);
});

test("of thirty racers, the brief bars are the leaders and oneself", () => {
  const all = rankBars(Array.from({ length: 30 }, (_, seat) => bar(seat, 30 - seat)));
  const seats = (own?: number) => leadersAndSelf(all, own, 3).map(({ seat }) => seat);
  expect([seats(17), seats(1), seats()]).toEqual([
    [0, 1, 17],
    [0, 1, 2],
    [0, 1, 2],
  ]);
});

test("a replay shows the squares revealed so far, with who revealed them, and ends on the solution", () => {
  const replay: Replay = {
    ...{ width: 3, height: 1, tags: [0, 0, 0], theme: "gallery", label_seed: 1, opening: [], initial: [1] },
    squares: [0, 1, 2].map((cell) => ({ cell, state: 0, clue: null })),
    moments: [
      { at_ms: 1, seat: 3, kind: "mistake", cell: 0 },
      { at_ms: 2, seat: 4, kind: "revealed", cell: 2 },
    ],
    outcome: { solved: false, elapsed_ms: 3, mistakes: 1, hints_used: 0 },
  };
  expect(revealedAfter(replay, 1)).toMatchObject([{ cell: 1, seat: null }]);
  expect(revealedAfter(replay, 2)).toMatchObject([{ cell: 1 }, { cell: 2, seat: 4 }]);
  expect(revealedAfter(replay, stepsOf(replay))).toMatchObject([
    { cell: 1 },
    { cell: 2 },
    { cell: 0, seat: null },
  ]);
  expect(stepsOf({ ...replay, outcome: { ...replay.outcome, solved: true } })).toBe(2);
});
