// A round in progress, in whichever mode. It fills a fitted page, and brings its board's theme with it.
import "./round.css";
import type { Visit } from "../room/visit";
import { Race } from "./Race";
import { SharedBoard } from "./SharedBoard";

export function RoundView({ visit, projector = false }: { visit: Visit; projector?: boolean }) {
  const round = visit.room.value?.round;
  if (!round) return null;
  const Mode = round.mode === "race" ? Race : SharedBoard;
  return (
    <div class="round" data-mode={round.mode} data-projector={projector || undefined}>
      <Mode key={round.number} visit={visit} round={round} />
    </div>
  );
}
