// A round in progress, in whichever mode. A board fills a fitted page, and brings its theme with it.
import "./round.css";
import { MysteryRound } from "../mystery/lazily";
import { isMystery } from "../room/game";
import type { Visit } from "../room/visit";
import { Race } from "./Race";
import { RaceNews } from "./RaceNews";
import { SharedBoard } from "./SharedBoard";

export function RoundView({ visit, projector = false }: { visit: Visit; projector?: boolean }) {
  const round = visit.room.value?.round;
  if (!round) return null;
  const Mode = round.mode === "race" ? Race : isMystery(visit) ? MysteryRound : SharedBoard;
  return (
    <div class="round" data-mode={round.mode} data-projector={projector || undefined}>
      <Mode key={round.number} visit={visit} round={round} />
      {round.mode === "race" && <RaceNews visit={visit} />}
    </div>
  );
}
