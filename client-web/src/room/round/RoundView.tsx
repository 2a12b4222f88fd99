// A round in progress, in whichever mode. A board fills a fitted page, and brings its theme with it.
import "./round.css";
import { SharedBoard } from "../../games/deduction/round/SharedBoard";
import { MysteryRound } from "../../games/mystery/load";
import { isMystery } from "../../multiplayer/game-messages";
import type { RoomSession } from "../../multiplayer/room-session";
import { Race } from "./Race";
import { RaceAnnouncer } from "./RaceAnnouncer";

export function RoundView({ session, projector = false }: { session: RoomSession; projector?: boolean }) {
  const round = session.room.value?.round;
  if (!round) return null;
  const Mode = round.mode === "race" ? Race : isMystery(session) ? MysteryRound : SharedBoard;
  return (
    <div class="round" data-mode={round.mode} data-projector={projector || undefined}>
      <Mode key={round.number} session={session} round={round} />
      {round.mode === "race" && <RaceAnnouncer session={session} />}
    </div>
  );
}
