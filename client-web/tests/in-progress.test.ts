// Which rooms and plays every page leads back to.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  forgetRoom,
  inProgress,
  loadInProgress,
  MOST_OFFERED,
  OFFERED_MS,
  rememberPlay,
  rememberRoom,
} from "../src/browser/in-progress";

const KEY = "hunchless.in-progress";
const items = new Map<string, string>();
const ids = () => inProgress().map(({ id }) => id);
const play = (id: string) => rememberPlay({ id, game: "deduction", origin: { kind: "free" }, level: 1 });

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  items.clear();
  loadInProgress();
});
afterEach(() => vi.unstubAllGlobals());

test("a room comes first, once, in the view that was last used, until it is forgotten", () => {
  rememberRoom("CDFHJK", "play");
  rememberRoom("CDFHJK", "watch");
  play("p");
  expect(inProgress()).toMatchObject([{ id: "CDFHJK", view: "watch" }, { id: "p" }]);
  forgetRoom("CDFHJK");
  expect(ids()).toEqual(["p"]);
});

test("only the latest plays are offered, and nothing for ever", () => {
  rememberRoom("CDFHJK", "play");
  for (let count = 0; count <= MOST_OFFERED; count++) play(String(count));
  expect(ids()).toEqual(["CDFHJK", "3", "2", "1"]);
  vi.advanceTimersByTime(OFFERED_MS.room);
  expect(ids()).toEqual(["3", "2", "1"]);
  vi.advanceTimersByTime(OFFERED_MS.play);
  expect(ids()).toEqual([]);
});

test("what another tab has stored is kept", () => {
  play("p");
  items.set(KEY, JSON.stringify([{ kind: "room", id: "CDFHJK", view: "play", at: Date.now() }]));
  play("q");
  expect(ids()).toEqual(["CDFHJK", "q"]);
});

test.each(["{", "7", "[null]"])("damaged storage (%s) is written over", (damaged) => {
  items.set(KEY, damaged);
  play("p");
  loadInProgress();
  expect(ids()).toEqual(["p"]);
});
