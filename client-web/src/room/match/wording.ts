// A match in words: who won it, its awards, and the rounds of its playlist.
import type { Award, RoomSnapshot, RoundSpec, Seat, TeamId } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { formatList, t } from "../../i18n/locale";
import { nameOf } from "../../multiplayer/members";
import { teamName } from "../../multiplayer/teams";

/** More people than this are counted, not named. */
export const MOST_NAMED = 3;

/** The team whose members are exactly these, in the latest round or else as the room is arranged. */
export function teamOfExactly(room: RoomSnapshot, seats: readonly Seat[]): TeamId | undefined {
  const arranged = room.members.flatMap(({ team }) =>
    team ? [{ team, members: room.members.filter((one) => one.team === team).map(({ seat }) => seat) }] : [],
  );
  const isThese = ({ members }: { members: Seat[] }) =>
    members.length === seats.length && members.every((seat) => seats.includes(seat));
  return seats.length > 1 ? [...(room.round?.teams ?? []), ...arranged].find(isThese)?.team : undefined;
}

/** A team's name if these are one, and otherwise their own names or their number. */
export function nameGroup(room: RoomSnapshot, seats: readonly Seat[]): string {
  const team = teamOfExactly(room, seats);
  if (team) return teamName(team);
  if (seats.length > MOST_NAMED) return t("match-players", { count: seats.length });
  return formatList(seats.map((seat) => nameOf(room, seat)));
}

/** Who won the room's latest match. */
export function matchHeadline(room: RoomSnapshot): string {
  const table = room.match?.table ?? [];
  const winners = table.filter(({ place, points }) => place === 1 && points > 0).map(({ seat }) => seat);
  if (winners.length === 0) return t("match-no-winner");
  const team = teamOfExactly(room, winners);
  if (team) return t("match-won", { count: 1, players: teamName(team) });
  if (winners.length > 1 && winners.length === table.length) return t("match-drawn");
  if (winners.length > MOST_NAMED) return t("match-shared", { count: winners.length });
  return t("match-won", { count: winners.length, players: nameGroup(room, winners) });
}

export const awardText = ({ kind, value }: Award) => ({
  title: t(`award-${kind}`),
  detail: t(`award-${kind}.detail`, { count: value, time: formatClock(value) }),
});

export const roundSpecTitle = ({ game, mode, in_teams }: RoundSpec): string =>
  t(in_teams ? "format-in-teams" : "format", { game, mode });
