// A round in progress: picks the race or the game's shared round.
import "./round.css";
import { ROOM_GAMES } from "../../games/room-registry";
import type { InRoom } from "../../multiplayer/room-session";
import { Race } from "./Race";
import { RaceAnnouncer } from "./RaceAnnouncer";

export function RoundView({ session, room, projector = false }: InRoom & { projector?: boolean }) {
  const { round } = room;
  if (!round) return null;
  const game = ROOM_GAMES[room.game];
  return (
    <div class="round" data-mode={round.mode} data-projector={projector || undefined}>
      {round.mode === "race" ? (
        <>
          <Race key={round.number} session={session} round={round} game={game} />
          <RaceAnnouncer session={session} progress={game.raceProgress} />
        </>
      ) : (
        <game.SharedRound key={round.number} session={session} round={round} />
      )}
    </div>
  );
}
