// How many teams the host wants. The teams' stepper sets it, and both dealing and starting a round use it.
import { signal } from "@preact/signals";
import type { RoomSnapshot } from "../../generated/wire";
import { suggestedTeams } from "./round-cards";

const stepped = signal<{ when: string; count: number }>();

/** A step holds until the room's own number of teams changes. */
const momentOf = ({ room, teams }: RoomSnapshot) => `${room} ${teams}`;

export const wantedTeams = (room: RoomSnapshot, players: number) =>
  stepped.value?.when === momentOf(room) ? stepped.value.count : (room.teams ?? suggestedTeams(players));

export function wantTeams(room: RoomSnapshot, count: number) {
  stepped.value = { when: momentOf(room), count };
}
