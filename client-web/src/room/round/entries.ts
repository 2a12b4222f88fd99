// The result of a round by play: one entry for each racer, or in a team race for each team.
import type { Member, Placing, PlayId, Round, Seat, TeamId } from "../../generated/wire";
import { teamAt } from "../../multiplayer/round";
import { teamName } from "../../multiplayer/teams";
import { memberAt } from "../../play/members";

export type Row = Placing & { member: Member };

export interface Entry extends Pick<Placing, "place" | "solved_ms" | "penalty_ms"> {
  kind: "player" | "team";
  label: string;
  team?: TeamId;
  play?: PlayId;
  members: Member[];
  rows: Row[];
  isOwn: boolean;
}

export const hasSolved = ({ solved_ms }: Pick<Placing, "solved_ms">) => solved_ms !== null;

/** Best first. A team that all gave up without a move has no placings, and comes last with no rows. */
export function entriesOf(round: Round, members: readonly Member[], own: Seat | undefined): Entry[] {
  const all = round.placings.flatMap((placing): Row[] => {
    const member = memberAt(members, placing.seat);
    return member ? [{ ...placing, member }] : [];
  });
  const ownTeam = teamAt(round, own)?.team;
  const placed = all.flatMap((first): Entry[] => {
    const { team, seat } = first;
    const rows = team ? all.filter((row) => row.team === team) : [first];
    if (rows[0] !== first) return [];
    const { place, solved_ms, penalty_ms } = rows.find(hasSolved) ?? first;
    return [
      {
        kind: team ? "team" : "player",
        label: team ? teamName(team) : first.member.name,
        team,
        play: round.racers.find((racer) => racer.seat === seat)?.play,
        members: rows.map(({ member }) => member),
        rows,
        place,
        solved_ms,
        penalty_ms,
        isOwn: team ? team === ownTeam : seat === own,
      },
    ];
  });
  const unplaced = (round.teams ?? []).filter(({ team }) => all.every((row) => row.team !== team));
  const nothing = { members: [], rows: [], place: placed.length + 1, solved_ms: null, penalty_ms: 0 };
  return placed.concat(
    unplaced.map(({ team, play }) => ({
      ...nothing,
      kind: "team",
      label: teamName(team),
      team,
      play,
      isOwn: team === ownTeam,
    })),
  );
}
