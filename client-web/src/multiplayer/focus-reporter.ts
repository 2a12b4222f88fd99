// Reports which square the player is looking at,
// and whether their tab is hidden, throttled to a rate that the room accepts.
import type { Cell } from "../generated/wire";

export const FOCUS_INTERVAL_MS = 200;

export interface Focus {
  cell?: Cell;
  hidden: boolean;
}

export class FocusReporter {
  private focus: Focus = { hidden: false };
  private hasUnsent = false;
  private throttle?: ReturnType<typeof setTimeout>;

  constructor(private send: (focus: Focus) => void) {}

  update(change: Partial<Focus>) {
    const focus = { ...this.focus, ...change };
    if (focus.cell === this.focus.cell && focus.hidden === this.focus.hidden) return;
    this.focus = focus;
    this.report();
  }

  /** Stops, since a late report could overwrite the next page's. */
  close() {
    clearTimeout(this.throttle);
    this.send = () => undefined;
  }

  /**
   * A leading and trailing throttle: the first change is sent at once,
   * and of those within the interval, only the last.
   */
  report() {
    this.hasUnsent = this.throttle !== undefined;
    if (this.hasUnsent) return;
    this.send(this.focus);
    this.throttle = setTimeout(() => {
      this.throttle = undefined;
      if (this.hasUnsent) this.report();
    }, FOCUS_INTERVAL_MS);
  }
}
