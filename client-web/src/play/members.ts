// Looks up a room's member by seat.
import type { Member, Seat } from "../generated/wire";

export const memberAt = (members: readonly Member[] | undefined, seat?: Seat | null) =>
  members?.find((member) => member.seat === seat);
