// How long a live page waits for the server: briefly on a good link, and longer on one that has been slow.

export const MIN_PATIENCE_MS = 2_000;
export const MAX_PROBE_TIMEOUT_MS = 8_000;
export const CONNECT_TIMEOUT_MS = 10_000;
/** After this long without an unanswered probe, earlier ones are forgotten. */
export const ALARM_MEMORY_MS = 120_000;
/** What is left of a slow round trip after each quicker one. */
const DECAY = 0.8;

/** Adaptive timeouts, as TCP has them: a multiple of the measured round trip, with backoff after each timeout. */
export class Patience {
  /** A decaying maximum, since it is a link's slow moments that cause false alarms. */
  private roundTripMs = 0;
  private alarms = 0;
  private lastAlarmAt = 0;
  private connectTimeouts = 0;

  probeTimeoutMs(): number {
    const backedOff = MIN_PATIENCE_MS * 2 ** this.recentAlarms();
    return Math.min(MAX_PROBE_TIMEOUT_MS, Math.max(backedOff, 2 * this.roundTripMs));
  }

  /** A frozen node's kernel still accepts connections, so only a timeout ends an attempt that lands on it. */
  connectTimeoutMs(): number {
    const first = Math.max(MIN_PATIENCE_MS, 5 * this.roundTripMs);
    return Math.min(CONNECT_TIMEOUT_MS, first * 1.5 ** this.connectTimeouts);
  }

  noteRoundTrip(ms: number) {
    this.roundTripMs = Math.max(ms, this.roundTripMs * DECAY);
  }

  /** Opening takes a round trip for TCP, one for the upgrade, and usually one for TLS. */
  noteOpened(afterMs: number) {
    this.connectTimeouts = 0;
    this.noteRoundTrip(afterMs / 3);
  }

  noteConnectTimeout() {
    this.connectTimeouts++;
  }

  /** The page cannot tell a frozen node from a link that stalled, so any alarm may have been false. */
  noteAlarm() {
    this.alarms = this.recentAlarms() + 1;
    this.lastAlarmAt = Date.now();
  }

  private recentAlarms() {
    return Date.now() - this.lastAlarmAt < ALARM_MEMORY_MS ? this.alarms : 0;
  }
}
