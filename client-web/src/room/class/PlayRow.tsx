// One play in the overview of a class: whose it is, how far it has come, and how long it has stood still.
import { sidesOf } from "../../games/deduction/state/size";
import type { Member, PlayOverview, Round, Seat, Size } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { playersOf } from "../../multiplayer/members";
import type { InRoom } from "../../multiplayer/room-session";
import { absenceAt } from "../../multiplayer/round";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { teamName } from "../../multiplayer/teams";
import { coordinateOf } from "../../themes/coordinates";
import { isStuck } from "./sticking-points";

interface Props extends InRoom {
  round: Round;
  play: PlayOverview;
  ownNames: ReadonlyMap<Seat, string>;
}

export function PlayRow(props: Props) {
  const { session, room, round, play } = props;
  const team = round.teams?.find((each) => each.play === play.play)?.team;
  const seats = round.racers.filter((racer) => racer.play === play.play).map(({ seat }) => seat);
  const isShared = round.play !== null;
  const members = isShared ? playersOf(room) : room.members.filter(({ seat }) => seats.includes(seat));
  const missed = play.missed.map((cell) => coordinateOf(cell, sidesOf(round.size).width));
  const pulse = session.pulse.value;
  const bar = team
    ? pulse?.teams?.find((each) => each.team === team)
    : pulse?.race.find(({ seat }) => seats.includes(seat));
  const ending = typeof bar?.solved_ms === "number" ? "overview.solved" : "overview.stopped";
  return (
    <li data-stuck={isStuck(play) || undefined}>
      {room.game === "deduction" && <Squares size={round.size} play={play} />}
      <div class="overview-words">
        {team && (
          <b class="overview-team">
            <TeamBadge team={team} /> {teamName(team)}
          </b>
        )}
        <p class="overview-pupils">
          {members.map((member) => (
            <Pupil key={member.seat} {...props} member={member} />
          ))}
        </p>
        <p class="overview-counts">
          {missed.length > 0 && <b>{t("overview.missed", { squares: missed.join(", ") })} · </b>}
          {t("overview.counts", { mistakes: play.mistakes, hints: play.hints })}
        </p>
      </div>
      <p class="overview-time">
        {play.stuck_ms === null ? (
          t(ending)
        ) : (
          <>
            <b>{formatClock(play.stuck_ms)}</b> {t(isStuck(play) ? "overview.standing" : "overview.thinking")}
          </>
        )}
      </p>
    </li>
  );
}

function Pupil({ session, round, ownNames, member }: Props & { member: Member }) {
  const own = ownNames.get(member.seat);
  const absence = absenceAt({ session, round }, member.seat);
  return (
    <span>
      <bdi>{own ?? member.name}</bdi> {own && <small>{member.name}</small>}{" "}
      {absence && <mark>{t(`standing-${absence}`)}</mark>}
    </span>
  );
}

function Squares({ size, play: { showing, missed } }: { size: Size; play: PlayOverview }) {
  const { width, height } = sidesOf(size);
  const total = width * height;
  return (
    <span
      class="overview-squares"
      role="img"
      aria-label={t("overview.squares", { count: showing.length, total })}
      style={{ "--columns": width }}
    >
      {Array.from({ length: total }, (_, cell) => (
        <i
          data-showing={showing.includes(cell) || undefined}
          data-missed={missed.includes(cell) || undefined}
        />
      ))}
    </span>
  );
}
