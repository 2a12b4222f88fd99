// Tells a room which square the player looks at and whether their page is hidden, at a pace it accepts.
import type { Cell } from "../generated/wire";

export const GAZE_INTERVAL_MS = 200;

export interface Look {
  cell?: Cell;
  hidden: boolean;
}

export class Gaze {
  private look: Look = { hidden: false };
  private untold = false;
  private pause?: ReturnType<typeof setTimeout>;

  constructor(private tell: (look: Look) => void) {}

  turn(change: Partial<Look>) {
    const look = { ...this.look, ...change };
    if (look.cell === this.look.cell && look.hidden === this.look.hidden) return;
    this.look = look;
    this.repeat();
  }

  /** The last word goes at once: later, it could overrule what the player's next page has said. */
  shut() {
    clearTimeout(this.pause);
    this.tell({ hidden: true });
    this.tell = () => undefined;
  }

  /** The first change goes at once. Of those that follow within the interval, only the last does. */
  repeat() {
    this.untold = this.pause !== undefined;
    if (this.untold) return;
    this.tell(this.look);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.untold) this.repeat();
    }, GAZE_INTERVAL_MS);
  }
}
