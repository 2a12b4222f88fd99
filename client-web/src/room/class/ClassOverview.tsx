// Who is stuck where, for the host of a class on their own device.
import "./class.css";
import { sidesOf } from "../../games/deduction/state/size";
import type { PlayOverview, Round, Seat } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { coordinateOf } from "../../themes/coordinates";
import { mayOversee, useOverviewPolling, useOwnNames } from "./overseeing";
import { PlayRow } from "./PlayRow";
import { longestStuckFirst, stickingPoints, STUCK_MS } from "./sticking-points";

type Props = InRoom & { round: Round };

export function ClassOverview({ session, room }: InRoom) {
  const { round } = room;
  if (!round || round.over || !mayOversee(session, room)) return null;
  const isOwn = ({ seat }: { seat: Seat }) => seat === session.seat.value;
  return (
    <section class="card class-overview" aria-label={t("overview")}>
      <h2>{t("overview")}</h2>
      <Plays session={session} room={room} round={round} isRacing={round.racers.some(isOwn)} />
    </section>
  );
}

function Plays({ isRacing, ...props }: Props & { isRacing: boolean }) {
  const { session, room, round } = props;
  useOverviewPolling(session);
  const ownNames = useOwnNames(session, room);
  // The last reply may be from the round before.
  const current = new Set([round.play, ...round.racers.map(({ play }) => play)]);
  const plays = longestStuckFirst(
    session.overview.value?.plays.filter(({ play }) => current.has(play)) ?? [],
  );
  if (plays.length === 0) return <p class="quiet">{t(isRacing ? "overview.racing" : "overview.waiting")}</p>;
  return (
    <>
      <p class="overview-summary">{summarise(props, plays)}</p>
      <ol class="overview-plays">
        {plays.map((play) => (
          <PlayRow key={play.play} {...props} play={play} ownNames={ownNames} />
        ))}
      </ol>
    </>
  );
}

function summarise({ room, round }: Props, plays: readonly PlayOverview[]): string {
  const { playing, stuck, showing, missed } = stickingPoints(plays);
  const seconds = STUCK_MS / 1000;
  const sentences = [
    stuck === 0 ? t("overview.moving", { seconds }) : t("overview.stuck", { stuck, playing, seconds }),
  ];
  if (room.game === "deduction" && showing && showing.count > 1)
    sentences.push(t("overview.at", { count: showing.count, squares: showing.value }));
  if (missed) {
    const square = coordinateOf(missed.value, sidesOf(round.size).width);
    sentences.push(t("overview.most-missed", { square, count: missed.count, playing }));
  }
  return sentences.join(" ");
}
