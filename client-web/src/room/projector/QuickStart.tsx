// Starts the next round in one tap: a match's next, or else another like the last, in the room's teams if it has any.
import { start } from "../../api/client";
import type { RoomSnapshot, Start } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { failureAbout } from "../../shell/controls/Failure";
import { ActionButton } from "../../ui/ActionButton";

function choicesFor({ match, round, game, mode: usual, teams }: RoomSnapshot): Start {
  if (match && !match.over) return {};
  const mode = round?.mode ?? usual;
  const board = round && game === "deduction" ? { size: round.size, level: round.level } : {};
  return { mode: teams && mode === "race" ? "coop" : mode, teams, ...board };
}

export function QuickStart({ room }: InRoom) {
  return (
    <ActionButton
      primary
      label={t(room.round ? "round-next" : "round-first")}
      work={() => start({ room: room.room, ...choicesFor(room) })}
      renderError={failureAbout("round")}
    />
  );
}
