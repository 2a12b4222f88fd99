// Joins a room's seats to its members' state, and sums them up.
import type { MemberState, Role, RoomFile, SeatFile } from "../generated/wire";
import { formatCount } from "./format";

export interface Person extends SeatFile {
  hosts: boolean;
  /** Undefined if the room's state could not be read. */
  member: MemberState | undefined;
}

/** In the order in which they are listed. */
export const ROLES: Record<Role, string> = {
  player: "Player",
  waiting_to_play: "Waiting to play",
  waiting_to_watch: "Waiting to watch",
  spectator: "Spectator",
  left: "Left",
  kicked: "Kicked",
};
const ORDER = Object.keys(ROLES);

function rank({ hosts, member }: Person) {
  if (hosts) return -1;
  return member ? ORDER.indexOf(member.role) : ORDER.length;
}

/** The host first, then by role, then in order of arrival. Presence has no say, so that rows hold still. */
export function peopleOf({ seats, state }: Pick<RoomFile, "seats" | "state">): Person[] {
  const members = new Map(state?.members.map((member) => [member.seat, member]));
  return seats
    .map((seat) => ({ ...seat, hosts: seat.seat === state?.host, member: members.get(seat.seat) }))
    .sort((one, other) => rank(one) - rank(other) || one.seat - other.seat);
}

/** Such as `3 players, 1 spectator, 2 connected`. */
export function headcount(members: MemberState[], live: boolean): string {
  const count = (...roles: Role[]) => members.filter(({ role }) => roles.includes(role)).length;
  const waiting = count("waiting_to_play", "waiting_to_watch");
  const here = members.filter(({ presence }) => presence === "here").length;
  const parts = [
    formatCount(count("player"), "player"),
    formatCount(count("spectator"), "spectator"),
    waiting > 0 && formatCount(waiting, "waiting", "waiting"),
    live && formatCount(here, "connected", "connected"),
  ];
  return parts.filter(Boolean).join(", ");
}
