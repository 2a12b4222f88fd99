// Keeping the operator's switches fresh, in virtual time.
import { afterEach, expect, test, vi } from "vitest";
import { api } from "../src/api/http";
import { fetchStatus, isOff, onStatusPushed, POLL_MS, watchStatus } from "../src/api/status";
import type { Status } from "../src/generated/wire";

const ALL_ON: Status = { off: [], notice: null, mail: "off" };

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("a pushed status outlasts a slower answer and a failed one, and yields to a later answer", async () => {
  const asked = vi.spyOn(api, "status").mockResolvedValue(ALL_ON);
  const slower = fetchStatus();
  onStatusPushed({ ...ALL_ON, off: ["rooms"] });
  await slower;
  asked.mockRejectedValueOnce(new Error("unreachable"));
  await fetchStatus();
  expect([isOff("rooms"), isOff("archive")]).toEqual([true, false]);
  await fetchStatus();
  expect(isOff("rooms")).toBe(false);
});

test("the status is polled only by a page that is in view and has no socket", () => {
  vi.useFakeTimers();
  const asked = vi.spyOn(api, "status").mockResolvedValue(ALL_ON);
  const page = { hidden: false, online: false, addEventListener: vi.fn() };
  vi.stubGlobal("document", page);
  watchStatus(() => page.online);
  const counts = [{}, { online: true }, { online: false, hidden: true }].map((change) => {
    Object.assign(page, change);
    vi.advanceTimersByTime(POLL_MS);
    return asked.mock.calls.length;
  });
  expect(counts).toEqual([2, 2, 2]);
});
