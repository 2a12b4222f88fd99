// The time that hints and a match's handicap add to a racer's own.
import type { Bar } from "../generated/wire";
import { t } from "../i18n/locale";
import { ownSeat, teamAt, type InRound } from "./round";

export const secondsOf = (ms: number) => Math.round(ms / 1000);

/** The progress of this player's own play, or their team's. */
export function ownBar({ session, round }: InRound): Bar | undefined {
  const pulse = session.pulse.value;
  const seat = ownSeat(session);
  const team = teamAt(round, seat)?.team;
  return team ? pulse?.teams?.find((bar) => bar.team === team) : pulse?.race.find((bar) => bar.seat === seat);
}

/** A handicap is a percentage until the play is solved, and from then on part of `penalty_ms`. */
function partsOf({ penalty_ms, handicap, solved_ms }: Bar) {
  return { seconds: secondsOf(penalty_ms), percent: solved_ms === null ? handicap : 0 };
}

/** As "+20 s +15%". Empty if nothing is added. */
export function briefPenalty(bar: Bar): string {
  const { seconds, percent } = partsOf(bar);
  const parts = [
    seconds > 0 && t("penalty-brief", { seconds }),
    percent > 0 && t("handicap-brief", { percent }),
  ];
  return parts.filter(Boolean).join(" ");
}

/** As `briefPenalty`, in words. */
export function wordPenalty(bar: Bar): string {
  const { seconds, percent } = partsOf(bar);
  const id = bar.solved_ms === null ? "penalty-hints" : "penalty-included";
  return [seconds > 0 && t(id, { seconds }), percent > 0 && t("handicap", { percent })]
    .filter(Boolean)
    .join(" · ");
}
