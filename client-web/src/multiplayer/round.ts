// Selectors over a round: how this page takes part in it, and who else does.
import type { Round, RoundTeam, Seat } from "../generated/wire";
import { t } from "../i18n/locale";
import type { RoomSession } from "./room-session";

export interface InRound {
  session: RoomSession;
  round: Round;
}

export type Participation = "playing" | "watching" | "gave-up";

/** This player's seat. A page that only watches, such as a projector, has none, whoever opened it. */
export const ownSeat = (session: RoomSession): Seat | undefined =>
  session.spectate ? undefined : session.seat.value;

export const isTeamRace = (round: Round) => !!round.teams?.length;

/** Whether several plays compete: one for each player, or one for each team. */
export const isRace = (round: Round) => round.mode === "race" || isTeamRace(round);

/** The team whose play a seat has in a team race. */
export function teamAt(round: Round, seat: Seat | undefined): RoundTeam | undefined {
  const racer = round.racers.find((racer) => racer.seat === seat);
  return round.teams?.find(({ play }) => play === racer?.play);
}

export function participationOf({ session, round }: InRound): Participation {
  if (session.watching.value) return "watching";
  return round.gave_up.some((seat) => seat === session.seat.value) ? "gave-up" : "playing";
}

export const membersOf = (session: RoomSession) => session.room.value?.members ?? [];

export const nameAt = (session: RoomSession, seat: Seat) =>
  membersOf(session).find((member) => member.seat === seat)?.name ?? "";

export const presenceAt = (session: RoomSession, seat: Seat) =>
  session.pulse.value?.members.find((member) => member.seat === seat)?.presence ?? "gone";

/** The players who may still make a move. */
export const moversOf = ({ session, round }: InRound) =>
  membersOf(session).filter(({ seat, role }) => role === "player" && !round.gave_up.includes(seat));

/** Why a player is not taking part just now, if they are not. */
export function absenceAt({ session, round }: InRound, seat: Seat) {
  if (round.gave_up.includes(seat)) return "gave-up";
  const presence = presenceAt(session, seat);
  return presence === "here" ? undefined : presence;
}

export const roundTitle = ({ number, mode }: Round) => t("round-heading", { number, mode });
