// How soon a page gives up a node that has stopped, and when it must not, in virtual time.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PING_TIMEOUT_MS, START_TIMEOUT_MS } from "../src/api/connection";
import { QUIET_MS } from "../src/api/freeze-detector";
import { ALARM_MEMORY_MS, CONNECT_TIMEOUT_MS, MIN_PATIENCE_MS } from "../src/api/patience";
import { SILENCE_MS } from "../src/api/socket";
import { SoloDeduction } from "../src/games/deduction/state/solo";
import type { Request } from "../src/generated/wire";
import { connecting, snapshot } from "./socket";

const TARGET_MS = 5_000;
const MINUTE = 60_000;
const STEP_MS = 10;
const TAP = { type: "tap", play: "p", cell: 1, state: 0 } as const;
const OUTCOME = { solved: true, elapsed_ms: 3, mistakes: 0, hints_used: 0 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers());

/** A visible page, and a node that runs its commands in order, at the end of a link that the test can slow. */
function visiblePage(roundTripMs = 40) {
  const rig = connecting();
  rig.page.isVisible = true;
  const node = { roundTripMs, isFrozen: false, isBusy: false };
  /** How many requests of each socket the node has seen. */
  const seen: number[] = [];

  function serve() {
    const socket = rig.socket();
    const index = rig.sockets.length - 1;
    const later = (trips: number, then: () => void) => {
      if (!node.isFrozen) setTimeout(then, trips * node.roundTripMs);
    };
    if (seen[index] === undefined) later(3, () => socket.open());
    for (const { id } of socket.sent.slice(seen[index]) as Partial<Request>[]) {
      if (id === undefined)
        later(1, () => socket.receive({ type: "refused", id: null, code: "bad_request", message: "" }));
      else if (!node.isBusy) later(1, () => socket.receive({ type: "ok", id }));
    }
    seen[index] = socket.sent.length;
  }

  /** Returns how long it ran. */
  function run(ms: number, until = () => false) {
    let passed = 0;
    for (; passed < ms && !until(); passed += STEP_MS) {
      serve();
      vi.advanceTimersByTime(STEP_MS);
    }
    return passed;
  }

  const isOnline = () => rig.connection.socket.status.value === "online";
  run(MINUTE, isOnline);
  const timeToNotice = () => run(10 * MINUTE, () => !isOnline());
  const pings = () => rig.socket().sent.filter(({ type }) => type === "ping").length;
  return { ...rig, node, run, isOnline, timeToNotice, pings };
}

function playing(roundTripMs?: number) {
  const rig = visiblePage(roundTripMs);
  const leave = rig.connection.subscribe(new SoloDeduction(rig.connection, { play: "p" }));
  rig.run(100);
  return { ...rig, leave };
}

test.each([0, 700, 2_400, 2_500, 9_000])("a freeze %d ms into a quiet play is noticed in time", (quietMs) => {
  const { node, run, timeToNotice } = playing();
  run(quietMs);
  node.isFrozen = true;
  expect(timeToNotice()).toBeLessThan(TARGET_MS);
});

test("tapping does not put that off", () => {
  const { connection, node, timeToNotice } = playing();
  node.isFrozen = true;
  setInterval(() => void connection.send(TAP), 300);
  expect(timeToNotice()).toBeLessThan(TARGET_MS);
});

test("a slow start keeps its socket, and a freeze during it is noticed in time", () => {
  const { connection, node, sockets, run, timeToNotice } = visiblePage();
  node.isBusy = true;
  void connection.send({ type: "start", mode: "free" });
  run(START_TIMEOUT_MS);
  expect(sockets).toHaveLength(1);
  node.isFrozen = true;
  expect(timeToNotice()).toBeLessThan(TARGET_MS);
});

test("a node that runs but answers no command is given up after the long wait", () => {
  const { connection, node, timeToNotice } = playing();
  node.isBusy = true;
  void connection.send(TAP);
  const waited = timeToNotice();
  expect(waited).toBeGreaterThan(SILENCE_MS);
  expect(waited).toBeLessThanOrEqual(SILENCE_MS + PING_TIMEOUT_MS);
});

type Playing = ReturnType<typeof playing>;

test.each<[string, (rig: Playing) => void]>([
  ["is hidden", ({ page }) => (page.isVisible = false)],
  ["has left its play", ({ leave }) => leave()],
  ["shows a finished play", ({ socket }) => socket().receive(snapshot({ outcome: OUTCOME }))],
])("a page that %s pings at the long interval", (_, becomeIdle) => {
  const rig = playing();
  becomeIdle(rig);
  rig.run(6.5 * SILENCE_MS);
  expect([rig.pings(), rig.sockets.length]).toEqual([6, 1]);
});

test("a page that hears from the server does not ping", () => {
  const { socket, run, pings } = playing();
  setInterval(() => socket().receive(snapshot()), QUIET_MS - 500);
  run(MINUTE);
  expect(pings()).toBe(0);
});

test("a tab that is shown again notices in time", () => {
  const { page, node, run, timeToNotice } = playing();
  page.isVisible = false;
  run(MINUTE);
  node.isFrozen = page.isVisible = true;
  expect(timeToNotice()).toBeLessThan(TARGET_MS);
});

test("a link that is slow from the start never loses its socket", () => {
  const { sockets, run } = playing(3_000);
  run(10 * MINUTE);
  expect(sockets).toHaveLength(1);
});

test("a link that becomes slow loses one socket, and keeps the next that opens", () => {
  const { node, run, isOnline, timeToNotice } = playing();
  node.roundTripMs = 3_000;
  timeToNotice();
  expect(run(MINUTE, isOnline)).toBeLessThan(MINUTE);
  expect(timeToNotice()).toBe(10 * MINUTE);
});

test("a link that stalls again soon after a false alarm is waited for, and a calm spell undoes that", () => {
  const { node, sockets, run, timeToNotice } = playing();
  for (let stall = 0; stall < 3; stall++) {
    node.roundTripMs = 3_500;
    run(QUIET_MS + 100);
    node.roundTripMs = 40;
    run(30_000);
  }
  expect(sockets).toHaveLength(2);
  run(ALARM_MEMORY_MS);
  node.isFrozen = true;
  expect(timeToNotice()).toBeLessThan(TARGET_MS);
});

test("a page that was suspended with a ping unanswered asks again", () => {
  const { node, sockets, run, pings, timeToNotice } = playing();
  node.isFrozen = true;
  run(MINUTE, () => pings() === 1);
  run(STEP_MS);
  vi.setSystemTime(Date.now() + MINUTE);
  node.isFrozen = false;
  run(TARGET_MS);
  expect(sockets).toHaveLength(1);
  node.isFrozen = true;
  expect(timeToNotice()).toBeLessThan(TARGET_MS);
});

test("an answer that is handled just after the timeout's timer still counts", () => {
  const { node, sockets, run } = playing();
  node.roundTripMs = MIN_PATIENCE_MS + STEP_MS;
  run(MINUTE);
  expect(sockets).toHaveLength(1);
});

test("attempts that land on the frozen node are short at first, and grow to the long timeout", () => {
  const { node, socket, run, timeToNotice } = playing();
  node.isFrozen = true;
  timeToNotice();
  function attempt() {
    run(MINUTE, () => !socket().closed);
    return run(MINUTE, () => socket().closed);
  }
  expect(Array.from({ length: 5 }, attempt)).toEqual([2_000, 3_000, 4_500, 6_750, CONNECT_TIMEOUT_MS]);
});
