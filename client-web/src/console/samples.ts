// Turns the reports of nodes and actors into the points of the charts.
import type { ActorReport, NodeReport } from "../generated/wire";

const WINDOW_MS = 5 * 60_000;

export interface Sample {
  at: number;
  sockets: number;
  rooms: number;
  plays: number;
  /** Null until some node has reported twice. */
  movesPerSecond: number | null;
  /** The mean latency from a move to its broadcast. Null if nobody moved. */
  latencyMs: number | null;
}

const sum = <Item>(items: Item[], of: (item: Item) => number) =>
  items.reduce((total, item) => total + of(item), 0);

/**
 * Each node is compared with itself, by its own clock, so one that joins, leaves or restarts makes no spike.
 */
export function sample(at: number, nodes: NodeReport[], earlier: NodeReport[]): Sample {
  const steps = nodes.flatMap((now) => {
    const then = earlier.find(({ node }) => node === now.node);
    if (!then || now.uptime_ms <= then.uptime_ms || now.moves < then.moves) return [];
    return {
      moves: now.moves - then.moves,
      moveSeconds: now.move_seconds - then.move_seconds,
      seconds: (now.uptime_ms - then.uptime_ms) / 1000,
    };
  });
  const moves = sum(steps, (step) => step.moves);
  return {
    at,
    sockets: sum(nodes, (node) => node.sockets),
    rooms: sum(nodes, (node) => node.rooms),
    plays: sum(nodes, (node) => node.plays),
    movesPerSecond: steps.length > 0 ? sum(steps, (step) => step.moves / step.seconds) : null,
    latencyMs: moves > 0 ? (1000 * sum(steps, (step) => step.moveSeconds)) / moves : null,
  };
}

/** A room's actors at one moment. A figure is null if no such actor is loaded. */
export interface RoomSample {
  at: number;
  roomMailbox: number | null;
  /** The fullest mailbox of its plays. */
  playMailbox: number | null;
  /** That of the slowest actor. */
  latencyMs: number | null;
}

const highest = (values: number[]) => (values.length > 0 ? Math.max(...values) : null);

export function roomSample(at: number, actors: ActorReport[]): RoomSample {
  return {
    at,
    roomMailbox: actors.find(({ play }) => play === null)?.mailbox ?? null,
    playMailbox: highest(actors.filter(({ play }) => play !== null).map(({ mailbox }) => mailbox)),
    latencyMs: highest(actors.map(({ latency_ms }) => latency_ms)),
  };
}

/** Appends a sample, and drops those that are over five minutes older. */
export function withSample<Point extends { at: number }>(samples: Point[], latest: Point): Point[] {
  return [...samples.filter(({ at }) => at > latest.at - WINDOW_MS), latest];
}
