// Selectors over a room's members: who plays, watches or waits, and who is present.
import type { Member, Presence, Pulse, RoomSnapshot, Seat } from "../generated/wire";

export const isWaiting = ({ role }: Member) => role === "waiting_to_play" || role === "waiting_to_watch";
export const isAdmitted = ({ role }: Member) => role === "player" || role === "spectator";
export const playersOf = (room: RoomSnapshot) => room.members.filter(({ role }) => role === "player");
export const nameOf = (room: RoomSnapshot, seat: Seat | null) =>
  room.members.find((member) => member.seat === seat)?.name ?? "";

/** Defaults to "here", since a snapshot can list a newcomer a moment before the pulse does. */
export const presenceOf = (pulse: Pulse | undefined, seat: Seat): Presence =>
  pulse?.members.find((member) => member.seat === seat)?.presence ?? "here";

/** The players, the host, and whoever else has points, best first. */
export function scoreboardOf(room: RoomSnapshot): Member[] {
  const counts = ({ role, seat, score }: Member) =>
    role === "player" || seat === room.host || (score > 0 && (role === "spectator" || role === "left"));
  return room.members.filter(counts).sort((one, other) => other.score - one.score || one.seat - other.seat);
}

/** The spectators who are neither on the scoreboard nor gone. */
export function audienceOf(room: RoomSnapshot, pulse: Pulse | undefined): Member[] {
  const listed = new Set(scoreboardOf(room));
  return room.members.filter(
    (member) =>
      member.role === "spectator" && !listed.has(member) && presenceOf(pulse, member.seat) !== "gone",
  );
}
