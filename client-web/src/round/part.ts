// A page's part in a round.
import type { Round, Seat } from "../generated/wire";
import type { Visit } from "../room/visit";

export interface InRound {
  visit: Visit;
  round: Round;
}

export type Part = "playing" | "watching" | "gave-up";

/** A projector belongs to everyone, whoever opened it. */
export const ownSeat = (visit: Visit): Seat | undefined => (visit.spectate ? undefined : visit.seat.value);

export function partOf({ visit, round }: InRound): Part {
  if (visit.watching.value) return "watching";
  return round.gave_up.some((seat) => seat === visit.seat.value) ? "gave-up" : "playing";
}

export const membersOf = (visit: Visit) => visit.room.value?.members ?? [];

export const nameAt = (visit: Visit, seat: Seat) =>
  membersOf(visit).find((member) => member.seat === seat)?.name ?? "";

export const presenceAt = (visit: Visit, seat: Seat) =>
  visit.pulse.value?.members.find((member) => member.seat === seat)?.presence ?? "gone";

/** Those who may still make a move. */
export const moversOf = ({ visit, round }: InRound) =>
  membersOf(visit).filter(({ seat, role }) => role === "player" && !round.gave_up.includes(seat));
