// A race's lanes and result, the words for a match's winners, floating reactions, and the board of a replay.
import { beforeAll, expect, test } from "vitest";
import { revealedAfter, stepsOf } from "../src/games/deduction/replay/moments";
import type { Bar, Member, Placing, Pulse, Replay, RoomSnapshot, Round } from "../src/generated/wire";
import { loadLocale, loadNamespaces, setLocale } from "../src/i18n/locale";
import { lanesOf, leadersAndSelf, type RaceState } from "../src/multiplayer/lanes";
import { roundTitle } from "../src/multiplayer/round";
import { matchHeadline } from "../src/room/match/wording";
import { FLOAT_MS, MAX_FLOATING, withReaction, type Floating } from "../src/room/reactions/floating";
import { entriesOf } from "../src/room/round/entries";
import { member, race, roomOf, TEAM_RACE } from "./rooms";

beforeAll(async () => {
  setLocale(await loadLocale("en"));
  await loadNamespaces(["round"]);
});

const MEMBERS: Member[] = Array.from({ length: 30 }, (_, seat) => member(seat));

const bar = (done: number, mistakes = 0, solved_ms: number | null = null, total = 40): Bar => ({
  ...{ done, total, mistakes, solved_ms },
  ...{ penalty_ms: 0, handicap: 0, over: solved_ms !== null },
});

const pulseOf = (bars: Partial<Pulse>): Pulse => ({
  room: "",
  members: [],
  spectators: 0,
  race: [],
  ...bars,
});

/** The lanes of a race in which each seat has the bar at its index. */
function lanes(bars: Bar[], changes: Partial<RaceState> = {}, round: Partial<Round> = {}) {
  const pulse = pulseOf({ race: bars.map((bar, seat) => ({ ...bar, seat })) });
  const state = { round: race(bars.length, round), members: MEMBERS, pulse, own: undefined, elapsedMs: 0 };
  return lanesOf({ ...state, ...changes });
}

const ranking = (...args: Parameters<typeof lanes>) =>
  lanes(...args).map(({ place, label }) => `${place ?? "-"} ${label}`);

test("the solved lead by time, the rest by squares and then mistakes, and equals share a place", () => {
  const bars = [bar(5, 1), bar(5), bar(40, 0, 900), bar(40, 4, 800), bar(5), bar(6, 9)];
  expect(ranking(bars)).toEqual(["1 P3", "2 P2", "3 P5", "4 P1", "4 P4", "6 P0"]);
});

test("nobody has a place while all are level, nor in Mystery before they have found the country", () => {
  expect(ranking([bar(2), bar(2)])).toEqual(["- P0", "- P1"]);
  expect(ranking([bar(0, 3, null, 1), bar(0, 1, null, 1), bar(1, 5, 900, 1)])).toEqual([
    "1 P2",
    "- P1",
    "- P0",
  ]);
});

test("a ghost and the pacer move with the clock, and take nobody's place", () => {
  const round: Partial<Round> = {
    pacers: [
      { kind: "ghost", pace: [100, 200, 300] },
      { kind: "par", pace: [400, 800, 1200] },
    ],
  };
  const at = (elapsedMs: number) => ranking([bar(2), bar(1)], { elapsedMs }, round);
  expect(at(0)).toEqual(["1 P0", "2 P1", "- Ghost of an earlier play", "- Pacer: par"]);
  expect(at(800)).toEqual(["- Ghost of an earlier play", "1 P0", "- Pacer: par", "2 P1"]);
  expect(lanes([bar(2)], { elapsedMs: 800 }, round)[0]?.bar).toMatchObject({ done: 3, solved_ms: 300 });
});

test("a team race has a lane for each team, before any pulse too", () => {
  const pulse = pulseOf({ teams: [1, 2].map((team) => ({ team, ...bar(team) })) });
  expect(lanes([], { round: TEAM_RACE, pulse, own: 1 })).toMatchObject([
    { label: "Team Sapphire", place: 1, isOwn: false, members: [{ seat: 2 }, { seat: 3 }] },
    { label: "Team Ruby", place: 2, isOwn: true, members: [{ seat: 0 }, { seat: 1 }] },
  ]);
  expect(ranking([], { round: TEAM_RACE, pulse: undefined })).toEqual(["- Team Ruby", "- Team Sapphire"]);
});

test("of thirty racers, the brief bars are the leaders and oneself", () => {
  const bars = MEMBERS.map(({ seat }) => bar(30 - seat));
  const shown = (own?: number) => leadersAndSelf(lanes(bars, { own }), 3).map(({ label }) => label);
  expect(shown(17)).toEqual(["P0", "P1", "P17"]);
  expect(shown(1)).toEqual(["P0", "P1", "P2"]);
  expect(shown()).toEqual(["P0", "P1", "P2"]);
});

test("a team's result has its members under it, and its time even if one of them gave up", () => {
  const placing = (seat: number, team: number, place: number, solved_ms: number | null): Placing => ({
    ...{ seat, team, place, solved_ms },
    ...{ points: 0, revealed: 0, mistakes: 0, hints: 0, shared: 0, penalty_ms: 0 },
  });
  const placings = [
    placing(2, 2, 1, null),
    placing(3, 2, 1, 900),
    placing(0, 1, 2, null),
    placing(1, 1, 2, null),
  ];
  expect(entriesOf({ ...TEAM_RACE, placings }, MEMBERS, 1)).toMatchObject([
    {
      label: "Team Sapphire",
      play: "team-2",
      solved_ms: 900,
      isOwn: false,
      rows: [{ seat: 2 }, { seat: 3 }],
    },
    { label: "Team Ruby", play: "team-1", solved_ms: null, isOwn: true, rows: [{ seat: 0 }, { seat: 1 }] },
  ]);
});

test("a team that gave up without a move is still in the result", () => {
  expect(entriesOf(TEAM_RACE, MEMBERS, 3).at(-1)).toMatchObject({ team: 2, rows: [], isOwn: true });
});

/** A match of three rounds in which each seat has the points at its index. */
function matchOf(points: number[], played = 3): NonNullable<RoomSnapshot["match"]> {
  const placeOf = (own: number) => 1 + points.filter((other) => other > own).length;
  const table = points.map((points, seat) => ({
    seat,
    points,
    place: placeOf(points),
    wins: 0,
    handicap: 0,
  }));
  const spec = { game: "deduction", mode: "race", in_teams: false } as const;
  return { rounds: [spec, spec, spec], played, handicap: false, over: played === 3, table, awards: [] };
}

test.each([
  [[9, 5, 5, 5], "P0 wins the match!"],
  [[9, 9, 5, 5], "Team Ruby wins the match!"],
  [[9, 5, 9, 5], "P0 and P2 win the match!"],
  [[9, 9, 9, 9, 5], "4 players share the win!"],
  [[5, 5, 5, 5], "The match is a draw"],
  [[0, 0, 0, 0], "The match ends with no winner"],
])("with the points %j, %s", (points, headline) => {
  expect(matchHeadline(roomOf(TEAM_RACE, { members: MEMBERS, match: matchOf(points) }))).toBe(headline);
});

test("a round goes by its place in a match, unless the match was chosen after it", () => {
  const [running, over] = [race(2, { number: 7 }), race(2, { number: 7, over: true })];
  expect(roundTitle(running, matchOf([], 1))).toBe("Round 2 of 3 · Race");
  expect(roundTitle(over, matchOf([], 2))).toBe("Round 2 of 3 · Race");
  expect(roundTitle(over, matchOf([], 0))).toBe("Round 7 · Race");
});

test("of 64 reactions at once a few float and count the rest, and one's own still finds room", () => {
  let floating: Floating[] = [];
  for (let seat = 1; seat < 64; seat++) floating = withReaction(floating, { seat, reaction: "clap" }, 0, 0);
  expect(floating.map(({ count }) => count)).toEqual([1, 1, 1, 1, 59]);
  floating = withReaction(floating, { seat: 0, reaction: "heart" }, 0, 1);
  expect(new Set(floating.map(({ track }) => track)).size).toBe(MAX_FLOATING);
  expect(withReaction(floating, { seat: 5, reaction: "wow" }, 0, FLOAT_MS)).toMatchObject([
    { seat: 0 },
    { seat: 5 },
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
