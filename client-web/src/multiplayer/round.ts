// Selectors over a round: how this page takes part in it, and who else does.
import type { Match, Round, RoundTeam, Seat } from "../generated/wire";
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

/** The team that this page plays in. */
export const ownTeam = ({ session, round }: InRound) => teamAt(round, ownSeat(session));

/** In split clues, the holder of each hand of the play that this page shows. */
export const holdersOf = (inRound: InRound) => (ownTeam(inRound) ?? inRound.round).holders;

/** The members who share the play that this page shows, or could: its team in a team race, and otherwise all. */
export function sharersOf(inRound: InRound) {
  const team = ownTeam(inRound);
  return membersOf(inRound.session).filter(({ seat }) => !team || team.members.includes(seat));
}

/** Those of them who may still make a move. */
export const moversOf = (inRound: InRound) =>
  sharersOf(inRound).filter(({ seat, role }) => role === "player" && !inRound.round.gave_up.includes(seat));

/** Why a player is not taking part just now, if they are not. */
export function absenceAt({ session, round }: InRound, seat: Seat) {
  if (round.gave_up.includes(seat)) return "gave-up";
  const presence = presenceAt(session, seat);
  return presence === "here" ? undefined : presence;
}

/** In a match, a round goes by its place in the playlist and not by the room's count. */
export function roundTitle(round: Round, match?: Match): string {
  const { mode, over } = round;
  const format = t(isTeamRace(round) ? "format-teams" : "format-mode", { mode });
  const number = match ? match.played + Number(!over) : 0;
  if (!match || number === 0) return t("round-heading", { number: round.number, format });
  return t("round-heading.match", { number, count: match.rounds.length, format });
}

export const titleOf = ({ session, round }: InRound) => roundTitle(round, session.room.value?.match);
