// Turns the nodes' cumulative counters into the points of the charts.
import type { NodeReport } from "../generated/wire";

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
