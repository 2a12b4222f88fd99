// Following a play's events, and keeping its unanswered commands and its notes.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Notes, PLAYS_KEPT } from "../src/games/deduction/help/notes";
import type { ListedClue } from "../src/games/deduction/state/clue-list";
import { SoloDeduction } from "../src/games/deduction/state/solo";
import { Taps } from "../src/games/deduction/state/taps";
import { GAMES } from "../src/games/registry";
import type { Message } from "../src/generated/wire";
import { formatClock } from "../src/i18n/clock";
import { RoomSession } from "../src/multiplayer/room-session";
import { online, snapshot } from "./socket";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers());

const mistake = (seq: number, play = "p", locked_ms = 0): Message => ({
  type: "mistake",
  play,
  seq,
  seat: 0,
  cell: 0,
  locked_ms,
});
const claim = (cell: number, forced: boolean) => ({ play: "p", cell, state: 0 as const, forced });

function daily() {
  const rig = online();
  const solo = new SoloDeduction(rig.connection, { mode: "daily" });
  rig.connection.subscribe(solo);
  rig.socket().receive(snapshot({ seq: 4 }));
  rig.socket().accept();
  return { ...rig, feed: solo.feed, play: () => solo.feed.play.value };
}

function memory(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

function page(player: string, storage: () => Storage) {
  const rig = online();
  return { ...rig, taps: new Taps(rig.connection, player, storage) };
}

test("a repeated event, or another play's, changes nothing", () => {
  const { socket, play } = daily();
  for (const event of [mistake(5), mistake(5), mistake(6, "other")]) socket().receive(event);
  expect(play()).toMatchObject({ seq: 5, mistakes: 1 });
});

test("a gap is resumed once, from the last event seen", () => {
  const { socket, play } = daily();
  for (const seq of [6, 7, 5, 6, 7]) socket().receive(mistake(seq));
  expect(socket().sent.slice(1)).toMatchObject([{ type: "resume", play: "p", after: 4 }]);
  expect(play()).toMatchObject({ seq: 7, mistakes: 3 });
});

test("the daily is resumed by id, and a snapshot is adopted even with a lower seq", () => {
  const { socket, play, reconnect } = daily();
  reconnect();
  expect(socket().sent).toMatchObject([{ type: "resume", play: "p", after: 4 }]);
  socket().receive(snapshot({ seq: 2 }));
  expect(play()?.seq).toBe(2);
});

test("a room takes each of its own rounds, and no other room's", () => {
  const { connection, socket } = online();
  const session = new RoomSession(connection, GAMES, "CDFHJK");
  connection.subscribe(session);
  for (const [play, code] of [
    ["one", "CDFHJK"],
    ["two", "CDFHJK"],
    ["other", "MNPRTV"],
  ] as const) {
    socket().receive(snapshot({ play, origin: { kind: "room", code } }));
  }
  expect([...session.feeds.value.keys()]).toEqual(["one", "two"]);
});

test("a passed hand leaves no gap in the sequence, and a square keeps its holder", () => {
  const { socket, play } = daily();
  const square = { cell: 1, state: 0, clue: null, seat: 0, holder: 2 } as const;
  socket().receive({ type: "hand_passed", play: "p", seq: 5, to: 2 });
  socket().receive({ type: "revealed", play: "p", seq: 6, ends_hint: false, ...square });
  expect(play()).toMatchObject({ seq: 6, revealed: [square] });
  expect(socket().sent).toHaveLength(1);
});

test("a lockout runs from when it is heard of, by event or by snapshot", () => {
  const { socket, feed } = daily();
  socket().receive(mistake(5, "p", 3000));
  const until = Date.now() + 3000;
  vi.advanceTimersByTime(1000);
  socket().receive({ type: "hand_passed", play: "p", seq: 6, to: 0 });
  expect(feed.lockedUntil).toBe(until);
  socket().receive(snapshot({ seq: 6, locked_ms: 500 }));
  expect(feed.lockedUntil).toBe(Date.now() + 500);
  socket().receive(snapshot({ seq: 6 }));
  expect(feed.lockedUntil).toBe(0);
});

test("a play can end unsolved", () => {
  const { socket, play } = daily();
  const outcome = { solved: false, elapsed_ms: 9, mistakes: 1, hints_used: 0 };
  socket().receive({ type: "finished", play: "p", seq: 5, ...outcome });
  expect(play()?.outcome).toEqual(outcome);
});

test("forced taps queue up, but nothing follows an unforced one until it is answered", async () => {
  const { taps, socket } = page("ana", memory);
  for (const tap of [claim(0, true), claim(0, true), claim(1, false), claim(2, true)]) taps.make(tap);
  expect(socket().sent).toMatchObject([{ cell: 0 }, { cell: 1 }]);
  socket().refuse("not_forced");
  await vi.advanceTimersByTimeAsync(0);
  expect(taps.refused.value).toMatchObject({ code: "not_forced", tap: { cell: 1 } });
  taps.make(claim(2, true));
  expect(socket().sent).toHaveLength(3);
});

test("an unanswered tap outlives the page, for its own player only, until it is answered", async () => {
  const storage = memory();
  const before = page("ana", () => storage);
  before.taps.make(claim(1, false));
  expect(page("bo", () => storage).socket().sent).toEqual([]);

  const after = page("ana", () => storage);
  after.taps.restore();
  expect(after.socket().sent).toEqual(before.socket().sent);
  expect(after.taps.checking("p")?.cell).toBe(1);
  after.socket().refuse("not_forced");
  await vi.advanceTimersByTimeAsync(0);
  expect(storage.length).toBe(0);
});

test("taps are still sent when storage is blocked", () => {
  const { taps, socket } = page("ana", () => {
    throw new Error("blocked");
  });
  taps.make(claim(1, true));
  expect(socket().sent).toMatchObject([{ type: "tap", cell: 1 }]);
});

test("a hint takes its place in the sequence, and lasts until a square ends it", () => {
  const { socket, play } = daily();
  const hint = { step: 1, clues: [{ cell: 0 }], cell: null, state: null };
  const square = { type: "revealed", play: "p", seat: 0, state: 0, clue: null, holder: null } as const;
  socket().receive({ type: "hinted", play: "p", seq: 5, seat: 0, hint });
  socket().receive({ ...square, seq: 6, cell: 1, ends_hint: false });
  expect(play()).toMatchObject({ seq: 6, hint, hints_used: 1 });
  socket().receive({ ...square, seq: 7, cell: 2, ends_hint: true });
  expect(play()).toMatchObject({ seq: 7, hint: null, hints_used: 1 });
});

test("a hint is asked for once until it is answered, under one id across pages", async () => {
  const storage = memory();
  const before = page("ana", () => storage);
  before.taps.askHint("p");
  before.taps.askHint("p");
  expect(before.socket().sent).toMatchObject([{ type: "hint", play: "p" }]);

  const after = page("ana", () => storage);
  expect(after.socket().sent).toEqual(before.socket().sent);
  after.socket().refuse("not_found");
  await vi.advanceTimersByTimeAsync(0);
  expect([after.taps.awaitsHint("p"), after.taps.hintRefused.value, storage.length]).toEqual([false, "p", 0]);
});

test("notes are kept for the plays written on last, and for no more", () => {
  const storage = memory();
  const notes = (play: number) => new Notes(String(play), () => storage);
  for (let play = 0; play < PLAYS_KEPT; play++) notes(play).toggleMark(3, 2);
  notes(0).toggleMark(3, 4);
  notes(PLAYS_KEPT).toggleMark(3, 1);
  expect([0, 1, 2, PLAYS_KEPT].map((play) => notes(play).marks(3))).toEqual([[2, 4], [], [2], [1]]);
});

test("two tabs keep each other's marks", () => {
  const storage = memory();
  const [one, two] = [new Notes("p", () => storage), new Notes("p", () => storage)];
  one.toggleMark(0, 1);
  two.toggleMark(0, 2);
  two.toggleMark(5, 3);
  one.erase(7);
  for (const notes of [one, new Notes("p", () => storage)])
    expect([notes.marks(0), notes.marks(5)]).toEqual([[1, 2], [3]]);
});

test("marks last as long as the page when the storage is full", () => {
  const storage = memory();
  const notes = new Notes("p", () => storage);
  notes.toggleMark(0, 1);
  storage.setItem = () => {
    throw new Error("full");
  };
  notes.toggleMark(0, 2);
  notes.toggleMark(0, 3);
  expect(notes.marks(0)).toEqual([1, 2, 3]);
});

test.each(["{", "7", '[null, {"play": "p"}]'])("damaged notes (%s) are written over", (damaged) => {
  const storage = memory();
  storage.setItem("hunchless.notes", damaged);
  new Notes("p", () => storage).toggleMark(0, 1);
  expect(new Notes("p", () => storage).marks(0)).toEqual([1]);
});

test("a clue dims once it is spent, unless the player has undimmed it since", () => {
  const notes = new Notes("p", undefined);
  const clue = (spent: boolean): ListedClue => ({
    key: "cell-0",
    says: { kind: "alike", a: 1, b: 2 },
    inspection: { clue: { cell: 0 }, cells: [1, 2], counts: [], spent },
  });
  notes.toggleDimmed(clue(false));
  expect(notes.isDimmed(clue(false))).toBe(true);
  notes.toggleDimmed(clue(false));
  expect([notes.isDimmed(clue(false)), notes.isDimmed(clue(true))]).toEqual([false, true]);
  notes.toggleDimmed(clue(true));
  expect(notes.isDimmed(clue(true))).toBe(false);
});

test("the clock shows hours only when there are some", () => {
  expect([-5, 7_999, 760_000, 3_723_000].map(formatClock)).toEqual(["0:00", "0:07", "12:40", "1:02:03"]);
});
