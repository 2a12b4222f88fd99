// The share grid, the chart's scale, and which ranking an address names.
import { expect, test } from "vitest";
import type { Deed, Outcome, PastPlay } from "../src/generated/wire";
import { isDay } from "../src/i18n/dates";
import { MAX_BARS, measure, timesOf } from "../src/pages/history/times";
import { parseRankingQuery, rankingPath, spanOf, type RankingQuery } from "../src/pages/rankings/query";
import { gridOf, squareResults } from "../src/pages/solo/share-grid";

const HINT: Deed = { kind: "hint" };
const reveal = (cell: number): Deed => ({ kind: "revealed", cell });
const miss = (cell: number): Deed => ({ kind: "mistake", cell });
function grid(deeds: Deed[], hinted: number[] = []) {
  const moments = deeds.map((deed) => ({ ...deed, at_ms: 0, seat: 0 }));
  return gridOf(squareResults({ width: 3, height: 2, moments, hinted }));
}

test("the grid has the board's shape, and is the same in whatever order it was cleanly solved", () => {
  expect(grid([1, 2, 3, 4, 5].map(reveal))).toBe("🟦🟦🟦\n🟦🟦🟦");
  expect(grid([5, 3, 1, 0, 2].map(reveal))).toBe("🟦🟦🟦\n🟦🟦🟦");
});

test("a mistake marks its own square, and a hint the one that it gave, whenever that was revealed", () => {
  expect(grid([HINT, HINT, miss(5), reveal(1), reveal(2), reveal(5), reveal(3)], [2])).toBe("🟦🟦💡\n🟦🟦❌");
});

test("a square both missed and hinted shows the mistake", () => {
  expect(grid([miss(3), HINT, reveal(3), reveal(4)], [3])).toBe("🟦🟦🟦\n❌🟦🟦");
});

function past(outcome: Partial<Outcome> | null, game: PastPlay["game"] = "deduction"): PastPlay {
  const ended = outcome && { solved: true, elapsed_ms: 1, mistakes: 0, hints_used: 0, score: 1, ...outcome };
  return {
    play: "p",
    game,
    origin: { kind: "free" },
    level: 1,
    size: "4x5",
    started_at: 0,
    outcome: ended,
    ranked: false,
  };
}

test("the chart has the latest solved boards, oldest first", () => {
  const plays = [
    past({ elapsed_ms: 3, hints_used: 1 }),
    past(null),
    past({}, "mystery"),
    past({ solved: false }),
    past({ elapsed_ms: 2 }),
  ];
  expect(timesOf(plays)).toMatchObject([
    { ms: 2, clean: true },
    { ms: 3, clean: false },
  ]);
  const many = timesOf(Array.from({ length: 2 * MAX_BARS }, (_, age) => past({ elapsed_ms: age })));
  expect([many.length, many.at(-1)?.ms]).toEqual([MAX_BARS, 0]);
});

test.each([
  [[0], 0, [0, 1]],
  [[200, 45, 100, 110], 105, [0, 60, 120, 180, 240]],
  [[60, 86_400, 50], 60, [0, 120, 240, 360]],
  [[30_000], 30_000, [0, 10_800, 21_600, 32_400]],
])(
  "times of %j seconds have a median of %d and round ticks that no outlier stretches",
  (seconds, median, ticks) => {
    const ms = (seconds: number) => seconds * 1000;
    expect(measure(seconds.map(ms))).toMatchObject({
      median: ms(median),
      ticks: ticks.map(ms),
      top: ms(ticks.at(-1)!),
    });
  },
);

test("a choice of ranking survives its address", () => {
  const choice: RankingQuery = { period: "weekly", day: "2027-02-10", league: "a&b" };
  expect(parseRankingQuery(new URL(rankingPath(choice), "http://localhost").search)).toEqual(choice);
  expect(rankingPath(parseRankingQuery("?period=yearly&league="))).toBe("/rankings");
  expect(["2028-02-29", "2027-02-29", "2027-13-01", "2027-02", "soon"].filter(isDay)).toEqual(["2028-02-29"]);
});

test.each<[RankingQuery, object]>([
  [{ period: "daily" }, { first: "2027-03-17", current: true, earlier: "2027-03-16", later: undefined }],
  [
    { period: "daily", day: "2027-03-05" },
    { current: false, earlier: undefined, later: "2027-03-06" },
  ],
  [
    { period: "daily", day: "2030-01-01" },
    { earlier: "2027-03-17", later: undefined },
  ],
  [{ period: "weekly" }, { first: "2027-03-15", last: "2027-03-21", current: true, later: undefined }],
  [
    { period: "weekly", day: "2027-03-14" },
    { first: "2027-03-08", earlier: "2027-03-07", later: "2027-03-15" },
  ],
  [
    { period: "weekly", day: "2027-03-07" },
    { first: "2027-03-01", earlier: undefined },
  ],
])("the neighbours of %j lie between the server's first day and today", (choice, span) => {
  expect(spanOf(choice, { first_day: "2027-03-05", today: "2027-03-17" })).toMatchObject(span);
});
