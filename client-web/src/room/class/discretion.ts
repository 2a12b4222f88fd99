// What a page must keep to itself when the whole room can read it.
import { route } from "../../browser/route";
import type { RoomSnapshot } from "../../generated/wire";

const TOP_FIVE = 5;

export const isProjected = () => route.value.page === "room" && route.value.view === "screen";

/** How many rows of a ranking this page may show. */
export const rowLimit = ({ settings }: RoomSnapshot) =>
  isProjected() && settings.top_five ? TOP_FIVE : Infinity;

/** The room for a list of all its members: with no scores, if this page may not rank them all. */
export const withoutHiddenScores = (room: RoomSnapshot): RoomSnapshot =>
  rowLimit(room) === Infinity
    ? room
    : { ...room, members: room.members.map((member) => ({ ...member, score: 0 })) };
