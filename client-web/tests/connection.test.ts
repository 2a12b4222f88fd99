// Reconnecting and sending again, in virtual time.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LONGEST_PAUSE_MS, MAX_UNAVAILABLE, PING_TIMEOUT_MS, START_TIMEOUT_MS } from "../src/api/connection";
import { CONNECT_TIMEOUT_MS } from "../src/api/patience";
import { RESTARTING, SESSION_ENDED, SILENCE_MS, STUCK_AFTER } from "../src/api/socket";
import { SoloDeduction } from "../src/games/deduction/state/solo";
import { connecting, online, snapshot } from "./socket";

const TAP = { type: "tap", play: "p", cell: 1, state: 0 } as const;

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.clearAllTimers();
  vi.restoreAllMocks();
});

test("an unanswered command is sent again with its id, after the subscriptions, until it is answered", async () => {
  const { connection, socket, reconnect } = online();
  const answer = connection.send(TAP, "first");
  connection.subscribe(new SoloDeduction(connection, { play: "p" }));
  reconnect();
  expect(socket().sent).toMatchObject([{ type: "resume" }, { ...TAP, id: "first" }]);
  socket().accept();
  expect(await answer).toEqual({ type: "ok", id: "first" });
  reconnect();
  expect(socket().sent).toMatchObject([{ type: "resume" }]);
});

test("a screen that has been left is not subscribed again", () => {
  const { connection, socket, reconnect } = online();
  connection.subscribe(new SoloDeduction(connection, { play: "p" }))();
  reconnect();
  expect(socket().sent).toEqual([]);
});

test.each([
  [0, [200, 400, 800, 1600, 3000, 3000]],
  [1, [400, 800, 1600, 3200, 6000, 6000]],
])(
  "with a jitter of %d the pauses double up to a cap, and reset once the server speaks",
  (jitter, expected) => {
    vi.spyOn(Math, "random").mockReturnValue(jitter);
    const { connection, socket } = online();
    function pause() {
      const before = Date.now();
      socket().fail();
      vi.advanceTimersToNextTimer();
      return Date.now() - before;
    }
    expect(expected.map(pause)).toEqual(expected);
    expect(connection.socket.status.value).toBe("reconnecting");
    socket().open();
    socket().receive({ type: "ok", id: "any" });
    expect(pause()).toBe(expected[0]);
  },
);

test("a socket that never opens is given up", () => {
  const { sockets } = connecting();
  vi.advanceTimersByTime(CONNECT_TIMEOUT_MS + 1000);
  expect(sockets.map((socket) => socket.closed)).toEqual([true, false]);
});

test("a silent socket is pinged, kept if it answers, and dropped if it does not", () => {
  const { connection, socket } = online();
  vi.advanceTimersByTime(SILENCE_MS);
  expect(socket().sent).toMatchObject([{ type: "ping" }]);
  socket().accept();
  vi.advanceTimersByTime(SILENCE_MS + PING_TIMEOUT_MS - 1);
  connection.socket.check();
  expect(connection.socket.status.value).toBe("online");
  vi.advanceTimersByTime(1);
  expect(connection.socket.status.value).toBe("reconnecting");
});

test("a board that is slow to make is not taken for a dead socket", () => {
  const { connection } = online();
  void connection.send({ type: "start", mode: "free" });
  vi.advanceTimersByTime(SILENCE_MS + START_TIMEOUT_MS - 1);
  expect(connection.socket.status.value).toBe("online");
});

test("a rate limit is waited out, however often it comes", async () => {
  const { connection, socket } = online();
  const answer = connection.send(TAP, "same");
  for (let sent = 1; sent < 3 * MAX_UNAVAILABLE; sent++) {
    socket().refuse("rate_limited", 300);
    vi.advanceTimersByTime(299);
    expect(socket().sent).toHaveLength(sent);
    vi.advanceTimersByTime(1);
  }
  expect(connection.delayed.value).toBe(true);
  socket().accept();
  expect(await answer).toEqual({ type: "ok", id: "same" });
  expect(connection.delayed.value).toBe(false);
});

test("a long wait to start is the player's to hear of, while a tap waits it out", async () => {
  const { connection, socket } = online();
  const cap = { code: "rate_limited", retry_after_ms: LONGEST_PAUSE_MS + 1 } as const;
  const answer = connection.send({ type: "start", mode: "free" });
  socket().refuse(cap.code, cap.retry_after_ms);
  expect(await answer).toMatchObject(cap);
  const daily = new SoloDeduction(connection, { mode: "daily" });
  connection.subscribe(daily);
  socket().refuse(cap.code, cap.retry_after_ms);
  expect(daily.refusal.value).toMatchObject(cap);
  expect(connection.delayed.value).toBe(false);
  void connection.send(TAP);
  socket().refuse(cap.code, cap.retry_after_ms);
  expect(connection.delayed.value).toBe(true);
});

test.each([
  ["rate_limited", "too_many_open"],
  ["rate_limited", "address_full"],
  ["rate_limited", "too_many_stored"],
  ["unavailable", "server_full"],
] as const)(
  "%s for %s wears out a start, while a dated board says so and keeps trying",
  async (code, reason) => {
    const { connection, socket } = online();
    function stayCapped() {
      for (let tries = 0; tries < MAX_UNAVAILABLE; tries++) {
        socket().refuse(code, 100, reason);
        vi.advanceTimersByTime(100);
      }
      return socket().sent.splice(0).length;
    }
    const answer = connection.send({ type: "start", mode: "free" });
    expect(stayCapped()).toBe(MAX_UNAVAILABLE);
    expect(await answer).toMatchObject({ reason });
    const daily = new SoloDeduction(connection, { mode: "daily" });
    connection.subscribe(daily);
    expect(stayCapped()).toBe(MAX_UNAVAILABLE + 1);
    expect([daily.retrying.value?.reason, daily.refusal.value]).toEqual([reason, undefined]);
  },
);

test("a socket is stuck only after many failed attempts in a row", () => {
  const { connection, socket } = connecting(() => Promise.resolve(true));
  for (let attempts = 1; attempts <= STUCK_AFTER; attempts++) {
    socket().fail();
    expect(connection.socket.stuck.value).toBe(attempts === STUCK_AFTER);
    connection.socket.check();
  }
});

test("an order that stays unavailable gives up, while a subscription keeps trying", async () => {
  const { connection, socket } = online();
  function stayUnavailable() {
    for (let tries = 0; tries < MAX_UNAVAILABLE; tries++) {
      socket().refuse("unavailable", 100);
      vi.advanceTimersByTime(100);
    }
    return socket().sent.splice(0).length;
  }
  const answer = connection.send({ type: "room", room: "CDFHJK", do: "end_round" });
  expect(stayUnavailable()).toBe(MAX_UNAVAILABLE);
  expect(await answer).toMatchObject({ code: "unavailable" });
  connection.subscribe(new SoloDeduction(connection, { play: "p" }));
  expect(stayUnavailable()).toBe(MAX_UNAVAILABLE + 1);
});

test("a tap is tried for as long as the server is unavailable, but not once the solver has given up", async () => {
  const { connection, socket } = online();
  const answer = connection.send(TAP);
  for (let tries = 1; tries < 10 * MAX_UNAVAILABLE; tries++) {
    socket().refuse("unavailable", 100);
    vi.advanceTimersByTime(100);
  }
  expect(socket().sent).toHaveLength(10 * MAX_UNAVAILABLE);
  socket().refuse("unavailable", 100, "undecided");
  expect(await answer).toMatchObject({ reason: "undecided" });
});

test("reconnecting stops when the session has ended, but not when the server is merely down", async () => {
  const ended = connecting(() => Promise.resolve(false));
  const down = connecting(() => Promise.reject(new Error("unreachable")));
  ended.socket().fail();
  down.socket().fail();
  await vi.advanceTimersByTimeAsync(1000);
  expect([ended.connection.socket.status.value, ended.sockets.length]).toEqual(["signed_out", 1]);
  expect([down.connection.socket.status.value, down.sockets.length]).toEqual(["reconnecting", 2]);
});

test("a socket closed because its session ended never reconnects", () => {
  const { connection, sockets, socket } = online();
  socket().fail(SESSION_ENDED);
  connection.socket.check();
  vi.runAllTimers();
  expect([connection.socket.status.value, sockets.length]).toEqual(["signed_out", 1]);
});

test("a restart is reconnected to at once, but not twice in a row", () => {
  const { sockets, socket } = online();
  socket().fail(RESTARTING);
  expect(sockets).toHaveLength(2);
  socket().open();
  socket().fail(RESTARTING);
  expect(sockets).toHaveLength(2);
  vi.advanceTimersToNextTimer();
  expect(sockets).toHaveLength(3);
});

test("a board that is switched off resumes the play begun on it, and is refused without one", () => {
  const { connection, socket } = online();
  const [begun, fresh] = [
    new SoloDeduction(connection, { mode: "daily" }),
    new SoloDeduction(connection, { mode: "daily" }),
  ];
  connection.subscribe(begun);
  socket().receive({
    type: "refused",
    id: socket().sent[0]!.id,
    code: "switched_off",
    message: "",
    play: "p",
  });
  expect(socket().sent).toMatchObject([{ type: "start" }, { type: "resume", play: "p" }]);
  socket().receive(snapshot());
  expect([begun.feed.play.value?.play, begun.refusal.value]).toEqual(["p", undefined]);
  connection.subscribe(fresh);
  socket().refuse("switched_off");
  expect(fresh.refusal.value?.code).toBe("switched_off");
});
