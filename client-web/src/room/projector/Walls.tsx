// Everyone in the room by name and avatar, alone or in their teams. A wall has no scores and no order of merit.
import "./walls.css";
import type { Member, TeamId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { teamColour, teamName } from "../../multiplayer/teams";
import { Avatar } from "../../ui/Avatar";
import { FittedList } from "./FittedList";

export interface Lineup {
  team: TeamId;
  members: Member[];
}

/** The fewer the players, the larger their avatars. Shapes are in ems, as in walls.css. */
const WALLS = [
  { most: 15, kind: "portraits", shape: { width: 7.5, height: 7.2 } },
  { most: 36, kind: "name-tags roomy", shape: { width: 12.6, height: 2.7 } },
];
const CROWDED_WALL = { kind: "name-tags", shape: { width: 11.5, height: 1.9 } };
/** The most names that all teams together have room for. */
const NAMES = 64;
const NAME_COLUMNS = [1, 2, 3, 4];
const NAME = { width: 11.5, height: 1.5 };
const TEAM_HEADING = 2.4;

function Name({ member }: { member: Member }) {
  return (
    <li>
      <Avatar member={member} />
      <bdi>{member.name}</bdi>
    </li>
  );
}

export function PlayerWall({ members }: { members: readonly Member[] }) {
  const { kind, shape } = WALLS.find(({ most }) => members.length <= most) ?? CROWDED_WALL;
  return (
    <FittedList label={t("roster")} class={kind} shapes={[shape]}>
      {members.map((member) => (
        <Name key={member.seat} member={member} />
      ))}
    </FittedList>
  );
}

export function TeamWall({ lineups }: { lineups: readonly Lineup[] }) {
  const largest = Math.max(1, ...lineups.map(({ members }) => members.length));
  const lines = Math.min(largest, Math.ceil(NAMES / lineups.length));
  const shapes = NAME_COLUMNS.map((columns) => ({
    width: NAME.width * columns,
    height: TEAM_HEADING + NAME.height * Math.ceil(lines / columns),
  }));
  return (
    <FittedList label={t("stage-teams")} class="team-cards" shapes={shapes}>
      {lineups.map(({ team, members }) => {
        const named = members.length > lines ? members.slice(0, lines - 1) : members;
        return (
          <li key={team} style={{ "--colour": teamColour(team) }}>
            <b>
              <TeamBadge team={team} /> <span>{teamName(team)}</span>
            </b>
            <ul aria-label={teamName(team)}>
              {named.map((member) => (
                <Name key={member.seat} member={member} />
              ))}
              {named.length < members.length && (
                <li>{t("stage-others", { count: members.length - named.length })}</li>
              )}
            </ul>
          </li>
        );
      })}
    </FittedList>
  );
}
