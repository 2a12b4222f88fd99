// What the console works out from the nodes' reports.
import { expect, test } from "vitest";
import { formatSpan } from "../src/console/format";
import { sample } from "../src/console/samples";
import type { NodeReport } from "../src/generated/wire";

const report = (node: string, uptime_ms: number, moves: number, move_seconds: number): NodeReport => ({
  ...{ node, uptime_ms, moves, move_seconds },
  ...{ version: "1", draining: false, sockets: 3, rooms: 1, plays: 2 },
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
  expect([59_999, 60_000, 3_660_000, 90_000_000].map(formatSpan)).toEqual([
    "59 s",
    "1 min",
    "1 h 1 min",
    "1 d 1 h",
  ]);
});
