// A round in progress: a race, or the game's one shared play.
import "./round.css";
import "./lanes.css";
import { ROOM_GAMES } from "../../games/room-registry";
import type { InRoom } from "../../multiplayer/room-session";
import { isRace, isTeamRace } from "../../multiplayer/round";
import { LastCall } from "./LastCall";
import { Race } from "./Race";
import { RaceAnnouncer } from "./RaceAnnouncer";

export function RoundView({ session, room, projector = false }: InRoom & { projector?: boolean }) {
  const { round } = room;
  if (!round) return null;
  const game = ROOM_GAMES[room.game];
  return (
    <div
      key={round.number}
      class="round"
      data-mode={round.mode}
      data-teams={isTeamRace(round) || undefined}
      data-projector={projector || undefined}
    >
      {isRace(round) ? (
        <>
          <Race session={session} room={room} round={round} game={game} />
          <RaceAnnouncer session={session} round={round} />
          <LastCall round={round} />
        </>
      ) : (
        <game.Round session={session} round={round} />
      )}
    </div>
  );
}
