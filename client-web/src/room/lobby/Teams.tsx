// The room's teams between rounds: who is in which, and the ways to move.
import "./teams.css";
import { useSignal } from "@preact/signals";
import { throwIfRefused } from "../../api/client";
import type { Member, Seat, TeamId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { teamColour, teamName } from "../../multiplayer/teams";
import { ActionFailure, failureAbout } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";
import { ActionButton } from "../../ui/ActionButton";
import { Avatar } from "../../ui/Avatar";
import { Dialog } from "../../ui/Dialog";
import { useOwnNames } from "../class/overseeing";
import { SettingSwitch } from "./HostSettings";
import { lineupOf, TEAMS } from "./round-cards";
import { TeamDealer } from "./TeamDealer";

const teamIds = (count = 0): TeamId[] => Array.from({ length: count }, (_, index) => index + 1);

const moveTo = ({ session }: InRoom, seat: Seat, team: TeamId) =>
  session.order({ do: "move_to_team", seat, team }).then(throwIfRefused);

export function Teams(props: InRoom) {
  const { session, room } = props;
  const hosting = session.hosting.value;
  const players = lineupOf(room, session.pulse.value);
  const ownNames = useOwnNames(session, room);
  const moving = useSignal<Seat | undefined>(undefined);
  if (!room.teams && (!hosting || players.length < TEAMS.least)) return null;

  const me = players.find(({ seat }) => seat === session.seat.value);
  const joiner = room.settings.choose_teams ? me : undefined;
  const mover = players.find(({ seat }) => seat === moving.value);
  const teamless = players.filter(({ team }) => !team);
  const teams = teamIds(room.teams);
  // Someone's own team comes first, unless they can change it, which would move the teams under their finger.
  if (!hosting && !joiner) teams.sort((one, other) => Number(other === me?.team) - Number(one === me?.team));
  const list = (label: string, members: Member[]) => (
    <ul aria-label={label}>
      {members.map((member) => {
        const face = (
          <>
            <Avatar member={member} />
            <span>
              <bdi>{member.name}</bdi>{" "}
              {ownNames.has(member.seat) && <small>{ownNames.get(member.seat)}</small>}
            </span>
          </>
        );
        return (
          <li key={member.seat} data-own={member === me || undefined}>
            {hosting ? (
              <button aria-haspopup="dialog" onClick={() => (moving.value = member.seat)}>
                {face}
              </button>
            ) : (
              <div>{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
  return (
    <section class="card lobby-teams">
      <h2>{t("teams-heading")}</h2>
      {hosting && <TeamDealer {...props} players={players.length} />}
      {room.teams && (
        <>
          {hosting && <SettingSwitch {...props} setting="choose_teams" />}
          {(hosting || joiner) && (
            <p class="quiet">{t(hosting ? "teams-heading.move" : "teams-heading.choose")}</p>
          )}
          <div class="team-sheets">
            {teams.map((team) => {
              const members = players.filter((member) => member.team === team);
              const isOwn = me?.team === team;
              return (
                <div
                  key={team}
                  class="team-sheet"
                  data-own={isOwn || undefined}
                  style={{ "--team-colour": teamColour(team) }}
                >
                  <h3>
                    <TeamBadge team={team} /> <span>{teamName(team)}</span>{" "}
                    {isOwn && <em>{t("teams-own")}</em>}
                  </h3>
                  {members.length > 0 ? (
                    list(teamName(team), members)
                  ) : (
                    <p class="quiet">{t("teams-empty")}</p>
                  )}
                  {joiner && !isOwn && (
                    <ActionButton
                      slim
                      label={t("teams-join")}
                      fullLabel={t("teams-join.named", { team: teamName(team) })}
                      work={() => moveTo(props, joiner.seat, team)}
                      renderError={failureAbout("order")}
                    />
                  )}
                </div>
              );
            })}
            {teamless.length > 0 && (
              <div class="team-sheet">
                <p class="quiet">{t("teams-none")}</p>
                {list(t("teams-none"), teamless)}
              </div>
            )}
          </div>
          {hosting && mover && (
            <MoveDialog
              {...props}
              member={mover}
              players={players}
              onClose={() => (moving.value = undefined)}
            />
          )}
        </>
      )}
    </section>
  );
}

type MoveProps = InRoom & { member: Member; players: Member[]; onClose: () => void };

function MoveDialog({ member, players, onClose, ...props }: MoveProps) {
  const title = t("teams-move", { name: member.name });
  const wanted = useSignal<TeamId>(1);
  const move = useAction(() => moveTo(props, member.seat, wanted.value), onClose);
  function choose(team: TeamId) {
    wanted.value = team;
    move.run();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => (
        <div class="stack team-moves">
          <h2>{title}</h2>
          <div class="pair">
            {teamIds(props.room.teams).map((team) => (
              <button
                key={team}
                class="button slim"
                disabled={team === member.team}
                onClick={() => choose(team)}
              >
                <TeamBadge team={team} />
                <span>
                  {teamName(team)}{" "}
                  <small>
                    {t("lobby-players", { count: players.filter((one) => one.team === team).length })}
                  </small>
                </span>
              </button>
            ))}
          </div>
          <ActionFailure about="order" action={move} />
          <button class="button" onClick={close}>
            {t("cancel")}
          </button>
        </div>
      )}
    </Dialog>
  );
}
