// The room before a round: how to join, who is in, and the rounds of the match to come.
import type { Match } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { playersOf } from "../../multiplayer/members";
import type { InRoom } from "../../multiplayer/room-session";
import { roundSpecTitle } from "../match/wording";
import { JoinPoster } from "./Joining";
import { PlayerWall, TeamWall } from "./Walls";

/** How many of a playlist's rounds are named, from the next one on. */
const ROUNDS_SHOWN = 4;

export function Waiting({ room }: InRoom) {
  const players = playersOf(room);
  const lineups = Array.from({ length: room.teams ?? 0 }, (_, index) => ({
    team: index + 1,
    members: players.filter(({ team }) => team === index + 1),
  }));
  function wall() {
    if (lineups.length > 0) return <TeamWall lineups={lineups} />;
    if (players.length > 0) return <PlayerWall members={players} />;
    return <p class="stage-empty">{t("projector-empty")}</p>;
  }
  return (
    <div class="stage waiting-stage">
      <JoinPoster room={room} />
      <section class="arrivals">
        <h2>{t("room-players", { count: players.length, seats: room.seats })}</h2>
        {wall()}
        {room.match && !room.match.over && <Playlist match={room.match} />}
      </section>
    </div>
  );
}

function Playlist({ match: { rounds, played } }: { match: Match }) {
  const coming = rounds.slice(played, played + ROUNDS_SHOWN);
  const later = rounds.length - played - coming.length;
  return (
    <ol class="stage-playlist" aria-label={t("stage-playlist")}>
      {coming.map((spec, index) => (
        <li>
          <b>{played + index + 1}</b> {roundSpecTitle(spec)}
        </li>
      ))}
      {later > 0 && <li>{t("stage-others", { count: later })}</li>}
    </ol>
  );
}
