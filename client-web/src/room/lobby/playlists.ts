// The ready playlists of a match. The server fits each round to the head count.
import type { Level, RoundSpec, Size } from "../../generated/wire";
import { CARDS, type Card } from "./round-cards";

export const MOST_ROUNDS = 20;

const board = (card: Card, level: Level, size: Size, minutes: number): RoundSpec => ({
  ...CARDS[card],
  level,
  size,
  time_limit: minutes * 60,
});

const flag = (card: Card, minutes: number): RoundSpec => ({ ...CARDS[card], time_limit: minutes * 60 });

/** Every round has a time limit, so that one stuck player does not hold up the match. */
export const PLAYLISTS = {
  quick: [board("race", 1, "3x4", 3), flag("mystery-race", 2), board("split-teams", 2, "4x4", 5)],
  teams: [
    board("coop-teams", 2, "4x4", 5),
    flag("mystery-teams", 3),
    board("split-teams", 2, "4x4", 8),
    flag("mystery-teams", 3),
    board("split-teams", 3, "4x5", 10),
  ],
  lesson: [
    board("race", 1, "3x3", 3),
    board("coop-teams", 2, "4x4", 6),
    board("split-teams", 1, "4x4", 8),
    board("split-teams", 2, "4x5", 10),
  ],
  flags: Array.from({ length: 5 }, () => flag("mystery-race", 2)),
} satisfies Record<string, RoundSpec[]>;

export type ReadyPlaylist = keyof typeof PLAYLISTS;

export const minutesOf = (rounds: readonly RoundSpec[]) =>
  rounds.reduce((sum, { time_limit = 0 }) => sum + time_limit / 60, 0);
