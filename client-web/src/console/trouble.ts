// The warning badges of a room or play.
import type { ActorReport } from "../generated/wire";

const SLOW_MS = 250;
const LONG_MAILBOX = 10;

export function troubles({ set_aside, panics, mailbox, latency_ms }: ActorReport): string[] {
  return [
    set_aside && "Set aside",
    panics > 0 && (panics === 1 ? "Panicked once" : `Panicked ${panics} times`),
    mailbox >= LONG_MAILBOX && "Backed up",
    latency_ms >= SLOW_MS && "Slow",
  ].filter((trouble) => trouble !== false);
}
