// The rows of the projector's podium and tables: a round's, a match's or the room's. A team counts as one row.
import type { Match, Member, RoomSnapshot, Round, Seat, TeamId } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { teamName } from "../../multiplayer/teams";
import { memberAt } from "../../play/members";
import { rowLimit } from "../class/discretion";

export interface Standing {
  key: string;
  label: string;
  team?: TeamId;
  members: Member[];
  place: number;
  points: number;
  /** What earned the place, such as a time. */
  figure: string;
}

/** The rows that may be shown, and how many others there are. Nobody is listed for having no points. */
export function leadersOf(room: RoomSnapshot, all: readonly Standing[], roomFor: number) {
  const shown = all.filter(({ points }) => points > 0).slice(0, Math.min(roomFor, rowLimit(room)));
  return { shown, others: all.length - shown.length };
}

function identify(members: Member[], team: TeamId | undefined) {
  if (team) return { key: `team ${team}`, label: teamName(team), team, members };
  return { key: `seat ${members[0]?.seat}`, label: members[0]?.name ?? "", members };
}

export function roundStandings(room: RoomSnapshot, { placings }: Round): Standing[] {
  const isFirstOfTeam = (team: TeamId, index: number) =>
    placings.findIndex((one) => one.team === team) === index;
  return placings.flatMap((placing, index) => {
    const { team, place, solved_ms } = placing;
    if (team && !isFirstOfTeam(team, index)) return [];
    const together = team ? placings.filter((one) => one.team === team) : [placing];
    const members = together.flatMap(({ seat }) => memberAt(room.members, seat) ?? []);
    const points = Math.max(...together.map((one) => one.points));
    const squares = together.reduce((sum, { revealed }) => sum + revealed, 0);
    const figure = solved_ms === null ? t("stage-squares", { count: squares }) : formatClock(solved_ms);
    return members.length > 0 ? [{ ...identify(members, team), place, points, figure }] : [];
  });
}

interface Score {
  seat: Seat;
  points: number;
  /** Equal for those who are tied. */
  merit: number;
}

/** `scores` are best first. Team-mates become one row if every team's members are tied with each other. */
function tabulate(room: RoomSnapshot, scores: readonly Score[]): Standing[] {
  const rows = scores.flatMap((score) => {
    const member = memberAt(room.members, score.seat);
    return member ? [{ ...score, member, team: member.team }] : [];
  });
  const matesOf = (team: TeamId | undefined) => rows.filter((row) => row.team === team);
  const isByTeam = rows.every(
    ({ team, merit }) => team && matesOf(team).every((mate) => mate.merit === merit),
  );
  const listed = isByTeam ? rows.filter((row) => matesOf(row.team)[0] === row) : rows;
  return listed.map(({ member, team, points, merit }) => ({
    ...(isByTeam
      ? identify(
          matesOf(team).map((mate) => mate.member),
          team,
        )
      : identify([member], undefined)),
    place: listed.findIndex((other) => other.merit === merit) + 1,
    points,
    figure: t("stage-points", { count: points }),
  }));
}

export const matchStandings = (room: RoomSnapshot, { table }: Match) =>
  tabulate(
    room,
    table.map(({ seat, points, place }) => ({ seat, points, merit: place })),
  );

export function roomStandings(room: RoomSnapshot): Standing[] {
  const scored = room.members.filter(
    ({ role, score }) => role === "player" || (score > 0 && role === "spectator"),
  );
  const scores = scored.map(({ seat, score }) => ({ seat, points: score, merit: score }));
  return tabulate(
    room,
    scores.sort((one, other) => other.points - one.points),
  );
}
