// Tells a room which square the player looks at and whether their page is hidden, at a pace it accepts.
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

  /** The last word goes at once: later, it could overrule what the player's next page has said. */
  close() {
    clearTimeout(this.throttle);
    this.send({ hidden: true });
    this.send = () => undefined;
  }

  /** The first change goes at once. Of those that follow within the interval, only the last does. */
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
