// A room's state: its addresses, what a new socket repeats, the pace of focus, and chat's memory.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseRoute, roomPath } from "../src/browser/route";
import { GAMES } from "../src/games/registry";
import { FOCUS_INTERVAL_MS, FocusReporter } from "../src/multiplayer/focus-reporter";
import { RoomSession } from "../src/multiplayer/room-session";
import { MAX_LINES, Transcript } from "../src/multiplayer/transcript";
import { Draft } from "../src/room/chat/draft";
import { member, race, roomOf, TEAM_RACE } from "./rooms";
import { online } from "./socket";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers());

const CODE = "CDFHJK";
const line = (number: number, seat = 1) => ({ number, seat, name: "Bo", text: `Line ${number}` });

function joinedRoom() {
  const rig = online();
  const session = new RoomSession(rig.connection, GAMES, CODE);
  const leave = rig.connection.subscribe(session);
  const admit = () => rig.socket().receive({ type: "ok", id: rig.socket().sent[0]!.id, room: CODE, seat: 0 });
  admit();
  vi.advanceTimersByTime(FOCUS_INTERVAL_MS);
  return { ...rig, session, admit, leave };
}

test("each view of a room has an address of its own", () => {
  for (const view of ["play", "watch", "screen"] as const) {
    expect(parseRoute(roomPath(CODE, view))).toEqual({ page: "room", code: CODE, view });
  }
  expect(parseRoute(`/r/${CODE}/other`)).toEqual({ page: "unknown" });
});

test("of many quick changes of focus only the first and the last are reported, and none after the page has gone", () => {
  const told: unknown[] = [];
  const focusReporter = new FocusReporter(({ cell, hidden }) => told.push(hidden ? "hidden" : cell));
  for (const cell of [1, 2, 3, 4]) focusReporter.update({ cell });
  vi.advanceTimersByTime(FOCUS_INTERVAL_MS);
  focusReporter.update({ cell: 5 });
  focusReporter.close();
  focusReporter.update({ cell: 6 });
  vi.runAllTimers();
  expect(told).toEqual([1, 4]);
});

test("a new socket hears that the page is hidden, but not what was pointed at", async () => {
  const { session, socket, reconnect, admit } = joinedRoom();
  const pointing = session.orderOnce({ do: "point", cell: 1, clue: false });
  session.setHidden(true);
  vi.advanceTimersByTime(FOCUS_INTERVAL_MS);
  reconnect();
  admit();
  expect(socket().sent).toMatchObject([{ type: "join" }, { do: "focus", hidden: true }]);
  expect(await pointing).toBeUndefined();
});

test("a new socket does not bring back someone who has left", () => {
  const { socket, reconnect } = joinedRoom();
  socket().receive({ type: "dismissed", room: CODE, kicked: false });
  reconnect();
  expect(socket().sent).toMatchObject([{ type: "ping" }]);
});

test("a draft survives a rate limit, and what is typed behind a line survives its sending", async () => {
  const { session, socket } = joinedRoom();
  const draft = new Draft();
  draft.text.value = "One";
  const refused = draft.send((text) => session.say(text));
  socket().refuse("rate_limited", 900);
  await refused;
  expect([draft.text.value, draft.refusal.value?.code]).toEqual(["One", "rate_limited"]);

  const sent = draft.send((text) => session.say(text));
  draft.text.value += "Two";
  socket().accept();
  await sent;
  expect([draft.text.value, draft.refusal.value]).toEqual(["Two", undefined]);
});

test("history is no news, missed lines are, and none comes twice or stays for ever", () => {
  const chat = new Transcript(() => 0);
  chat.loadHistory([line(1), line(3)]);
  chat.append(line(3));
  chat.append(line(4, 0));
  expect(chat.unread.value).toEqual([]);
  chat.loadHistory([line(3), line(4, 0), line(7)]);
  expect(chat.lines.value.map(({ number }) => number)).toEqual([3, 4, 7]);
  expect(chat.unread.value).toEqual([line(7)]);
  for (let number = 8; number < 1000; number++) chat.append(line(number));
  expect(chat.lines.value).toHaveLength(MAX_LINES);
});

test("a deleted account's lines leave the screen, however old they are", () => {
  const chat = new Transcript(() => 0);
  chat.loadHistory([line(1, 2), line(2), line(3, 2), line(4)]);
  chat.loadHistory([line(2), line(4)]);
  expect(chat.lines.value).toEqual([line(2), line(4)]);
});

test("leaving the page unfollows the room, and a late retry of that does not undo coming back", () => {
  const { connection, socket, leave } = joinedRoom();
  leave();
  expect(socket().sent.at(-1)).toMatchObject({ type: "unfollow", room: CODE });
  socket().refuse("rate_limited", 100);
  connection.subscribe(new RoomSession(connection, GAMES, CODE));
  vi.advanceTimersByTime(100);
  expect(socket().sent.at(-1)).toMatchObject({ type: "join" });
});

test("a page that a locked room refuses a seat tries to watch, once", () => {
  const { connection, socket } = online();
  const session = new RoomSession(connection, GAMES, CODE);
  connection.subscribe(session);
  socket().refuse("forbidden", undefined, "locked");
  expect([socket().sent.at(-1), session.refusal.value]).toMatchObject([{ spectate: true }, undefined]);
  socket().refuse("forbidden", undefined, "locked");
  expect([socket().sent.length, session.refusal.value?.reason]).toEqual([2, "locked"]);
});

test("a new socket does not undo a Leave or a Stand whose reply was lost", async () => {
  const leaving = joinedRoom();
  const left = leaving.session.order({ do: "leave" });
  leaving.reconnect();
  expect(leaving.socket().sent).toMatchObject([{ type: "ping" }, { do: "leave" }]);
  leaving.socket().accept();
  await left;
  expect(leaving.session.dismissed.value).toBe("left");

  const standing = joinedRoom();
  void standing.session.order({ do: "stand" });
  standing.reconnect();
  expect(standing.socket().sent).toMatchObject([{ type: "join", spectate: true }, { do: "stand" }]);
});

test("a line that is sent again after a reload keeps its id, unless it was changed", () => {
  const ids: string[] = [];
  let unanswered = "";
  for (const text of ["One more", "One more", "Another"]) {
    const draft = new Draft();
    [draft.text.value, draft.unanswered.value] = [text, unanswered];
    void draft.send((_, id) => new Promise(() => ids.push(id)));
    unanswered = draft.unanswered.value;
  }
  expect(ids.map((id) => id === ids[0])).toEqual([true, true, false]);
});

test("a player's focus is reported to a team, and withheld when they race alone", () => {
  const focusIn = (round: typeof TEAM_RACE) => {
    const { session, socket } = joinedRoom();
    socket().receive({ type: "room", ...roomOf(round, { room: CODE, members: [member(0)] }) });
    session.focus(4);
    return { play: session.shownPlay.value, sent: socket().sent.at(-1) };
  };
  expect(focusIn(TEAM_RACE)).toMatchObject({ play: "team-1", sent: { do: "focus", cell: 4 } });
  const alone = focusIn(race(2));
  expect(alone).toMatchObject({ play: "seat-0", sent: { do: "focus" } });
  expect(alone.sent).not.toHaveProperty("cell");
});

test("a line is for everyone unless it is written to the team", () => {
  const { session, socket } = joinedRoom();
  void session.say("Good luck");
  void session.say("Corners first", undefined, "team");
  expect(socket().sent.slice(-2)).toMatchObject([{ everyone: true }, { everyone: false }]);
});

test("a reaction is taken only from this room", () => {
  const { session, socket } = joinedRoom();
  socket().receive({ type: "reacted", room: CODE, seat: 1, reaction: "clap" });
  socket().receive({ type: "reacted", room: "MNPQRT", seat: 2, reaction: "wow" });
  expect(session.reacted.value).toMatchObject({ seat: 1, reaction: "clap" });
});
