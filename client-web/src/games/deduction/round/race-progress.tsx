// A racer's progress on a board: the share of its squares that they have revealed.
import type { RaceProgress } from "../../../multiplayer/RaceBars";

export const SQUARES_REVEALED: RaceProgress = {
  Meter: ({ bar: { done, total }, name }) => (
    <span class="bar" role="progressbar" aria-label={name} aria-valuemax={total} aria-valuenow={done}>
      <span style={{ width: `${(100 * done) / Math.max(1, total)}%` }} />
    </span>
  ),
  describe: ({ done, total }) => `${done}/${total}`,
  ranksUnfinished: true,
};
