// What the console works out from the admin API's replies.
import { expect, test } from "vitest";
import { backupTrouble } from "../src/console/backup";
import { asSentence, formatDay, formatSpan } from "../src/console/format";
import { matching } from "../src/console/matching";
import { headcount, peopleOf } from "../src/console/people";
import { ceiling, minutesAxis, trace } from "../src/console/plot";
import { queryOf } from "../src/console/query";
import { countArrivals } from "../src/console/queue";
import { describeOutcome } from "../src/console/results";
import { roomSample, sample, withSample } from "../src/console/samples";
import { singleFlight } from "../src/console/single-flight";
import type { ActorReport, MemberState, NodeReport, Presence, Role, RoomState } from "../src/generated/wire";

const report = (node: string, uptime_ms: number, moves: number, move_seconds: number): NodeReport => ({
  ...{ node, uptime_ms, moves, move_seconds },
  ...{ version: "1", draining: false, sockets: 3, rooms: 1, plays: 2, backup: null, damage: null },
});

test("rates add up over nodes, and latency is the mean over moves", () => {
  const earlier = [report("a", 1000, 10, 1), report("b", 5000, 0, 0)];
  const now = [report("b", 9000, 4, 0.5), report("a", 3000, 16, 1.25)];
  expect(sample(7, now, earlier)).toEqual({
    at: 7,
    sockets: 6,
    rooms: 2,
    plays: 4,
    movesPerSecond: 4,
    latencyMs: 75,
  });
});

test("a node that joins, leaves or restarts makes no spike", () => {
  const earlier = [
    report("stays", 1000, 5, 1),
    report("leaves", 1000, 900, 9),
    report("restarts", 9000, 70, 2),
  ];
  const now = [report("stays", 3000, 5, 1), report("joins", 8000, 500, 4), report("restarts", 500, 80, 3)];
  expect(sample(0, now, earlier)).toMatchObject({ movesPerSecond: 0, latencyMs: null });
  expect(sample(0, now, [])).toMatchObject({ movesPerSecond: null });
});

test("a span is given in its largest units", () => {
  expect([59_999, 60_000, 3_660_000, 86_400_000, 90_000_000].map(formatSpan)).toEqual([
    "59 s",
    "1 min",
    "1 h 1 min",
    "1 d",
    "1 d 1 h",
  ]);
});

test("a day is named as it is written, and a message gets one full stop", () => {
  expect(formatDay("2027-03-01")).toBe("Mar 1");
  expect(["no such room", "Restore a backup."].map(asSentence)).toEqual([
    "No such room.",
    "Restore a backup.",
  ]);
});

test("a query keeps zero and false, and escapes what it is given", () => {
  expect(queryOf({ round: 0, resolved: false, after: undefined })).toBe("?round=0&resolved=false");
  expect(queryOf({ name: "a&b#c?" })).toBe("?name=a%26b%23c%3F");
  expect(queryOf({ after: undefined })).toBe("");
});

test("a room's sample keeps its own mailbox apart from its plays', and is empty if nothing is loaded", () => {
  const actor = (play: string | null, mailbox: number, latency_ms: number): ActorReport => ({
    ...{ play, mailbox, latency_ms, node: "a", room: "KT7MXP", game: "deduction", mode: null },
    ...{ members: 1, age_ms: 0, tap_rate: 0, panics: 0, set_aside: false },
  });
  expect(roomSample(5, [actor(null, 9, 1), actor("p", 2, 30), actor("q", 4, 3)])).toEqual({
    at: 5,
    roomMailbox: 9,
    playMailbox: 4,
    latencyMs: 30,
  });
  expect(roomSample(5, [])).toEqual({ at: 5, roomMailbox: null, playMailbox: null, latencyMs: null });
});

test("samples are kept for five minutes", () => {
  expect(withSample([{ at: 0 }, { at: 1 }], { at: 300_000 })).toEqual([{ at: 1 }, { at: 300_000 }]);
});

test("a line breaks at a missing figure and at a long gap", () => {
  const points = [0, 6, 12, 18, 60].map((second) => ({ at: second * 1000, value: second === 12 ? null : 5 }));
  expect(trace(points, 10, minutesAxis(points))).toBe("M0.0 50.0h0L30.0 50.0M90.0 50.0h0M300.0 50.0h0");
  expect([0, 2, 2.1, 51, 100].map(ceiling)).toEqual([1, 2, 5, 100, 100]);
});

test("a backup is in trouble if it failed or is well past due, even if there has never been one", () => {
  const HOUR = 3_600_000;
  const trouble = (age: number | null, uptime: number, failure: string | null = null) =>
    backupTrouble({ age_ms: age && age * HOUR, interval_ms: 24 * HOUR, failure }, uptime * HOUR);
  expect([trouble(24.9, 900), trouble(null, 24.9)]).toEqual([null, null]);
  expect([trouble(25.1, 1), trouble(null, 25.1)]).toEqual(["Backup overdue", "Backup overdue"]);
  expect(trouble(1, 1, "the disk is full")).toBe("Backup failed");
});

test("a report that moves up from the second page is not new", () => {
  const made = (id: string, made_at: number) => ({ id, made_at });
  const shown = [made("b", 20), made("a", 10)];
  expect(countArrivals(shown, [made("d", 30), made("c", 20), made("b", 20), made("older", 5)])).toBe(2);
  expect(countArrivals([], shown)).toBe(2);
});

test("people are listed host first, then by role, and counted", () => {
  const roles: [Role, Presence][] = [
    ["left", "gone"],
    ["spectator", "here"],
    ["player", "away"],
    ["waiting_to_play", "here"],
    ["player", "here"],
  ];
  const members = roles.map(([role, presence], seat): MemberState => ({
    seat,
    role,
    presence,
    muted: false,
    score: 0,
  }));
  const setup = { game: "deduction", mode: "race", seats: 8 } as const;
  const state: RoomState = { live: true, setup, host: 4, members, round: null };
  const seats = members.map(({ seat }) => ({ seat, name: "Guest", player: null }));
  expect(peopleOf({ seats, state }).map(({ seat }) => seat)).toEqual([4, 2, 3, 1, 0]);
  expect(peopleOf({ seats, state: null }).map(({ seat }) => seat)).toEqual([0, 1, 2, 3, 4]);
  expect(headcount(members, true)).toBe("2 players, 1 spectator, 1 waiting, 3 connected");
  expect(headcount(members.slice(0, 3), false)).toBe("1 player, 1 spectator");
});

test("a filter ignores case and accents", () => {
  const names = ["Zoë", "ZOE", "Bo"];
  expect(matching(names, " zoé", String)).toEqual(["Zoë", "ZOE"]);
  expect(matching(names, " ", String)).toEqual(names);
});

test("a result says whether it was solved", () => {
  const outcome = { solved: true, elapsed_ms: 42_000, mistakes: 1, hints_used: 0, score: 9 };
  expect([outcome, { ...outcome, solved: false }, null].map(describeOutcome)).toEqual([
    "Solved in 42 s, 1 mistake, 0 hints",
    "Not solved after 42 s, 1 mistake, 0 hints",
    "Not finished",
  ]);
});

test("polls share the run in progress, and a refresh waits for a new one", async () => {
  const endings: (() => void)[] = [];
  const { poll, refresh } = singleFlight(() => new Promise((end) => endings.push(end)));
  const settle = () => new Promise((settled) => setTimeout(settled));
  let refreshed = false;
  void poll();
  void poll();
  void refresh().then(() => (refreshed = true));
  await settle();
  expect(endings).toHaveLength(1);
  endings[0]!();
  await settle();
  expect([endings.length, refreshed]).toEqual([2, false]);
  endings[1]!();
  await settle();
  expect([endings.length, refreshed]).toEqual([2, true]);
});
