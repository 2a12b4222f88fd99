// Notices within five seconds that the node at the other end of a live page's socket has stopped.
import type { Patience } from "./patience";

export const QUIET_MS = 2_500;
/** Lets the page handle a message that arrived while its own scripts kept it busy. */
export const GRACE_MS = 250;
/** A timer that is later than this was throttled, or the page was suspended. */
export const LATE_MS = 1_000;

interface Watched {
  /** Whether a player is looking at something that depends on the server. Other pages are not probed. */
  isLive(): boolean;
  /** Sends something that a running node answers at once. */
  probe(): void;
  onFrozen(): void;
}

/**
 * Probes after `QUIET_MS` without a message, and gives up after the probe timeout and `GRACE_MS`. What the page
 * sends does not restart the wait, so it makes no difference whether the player is tapping.
 *
 * Time is read from `Date.now()`, since `performance.now()` stands still on some devices while they sleep.
 */
export class FreezeDetector {
  private timer?: ReturnType<typeof setTimeout>;
  private probedAt?: number;

  constructor(
    private readonly patience: Patience,
    private readonly watched: Watched,
  ) {}

  /** For when a socket opens, and for each of its messages. */
  heard() {
    const waited = this.probedAt === undefined ? Infinity : Date.now() - this.probedAt;
    // A longer wait than the timeout allows was the page's own, and says nothing of the link.
    if (waited <= this.patience.probeTimeoutMs() + GRACE_MS) this.patience.noteRoundTrip(waited);
    this.waitForQuiet();
  }

  stop() {
    clearTimeout(this.timer);
    this.probedAt = undefined;
  }

  private waitForQuiet() {
    this.stop();
    this.after(QUIET_MS, () => this.probe());
  }

  private probe() {
    this.probedAt = Date.now();
    this.watched.probe();
    this.afterAwake(this.patience.probeTimeoutMs(), () =>
      this.afterAwake(GRACE_MS, () => {
        this.patience.noteAlarm();
        this.watched.onFrozen();
      }),
    );
  }

  /** A page that was not running could not have heard an answer, so it asks again. */
  private afterAwake(ms: number, then: () => void) {
    const due = Date.now() + ms;
    this.after(ms, () => (Date.now() - due > LATE_MS ? this.probe() : then()));
  }

  private after(ms: number, then: () => void) {
    this.timer = setTimeout(() => (this.watched.isLive() ? then() : this.waitForQuiet()), ms);
  }
}
