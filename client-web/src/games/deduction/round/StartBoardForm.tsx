// The host's form for a room's next board.
import type { Round } from "../../../generated/wire";
import type { StartFormProps } from "../../../multiplayer/room-game";
import { BoardForm } from "../view/BoardForm";

function shapeOf({ level, size }: Round) {
  const [width = 0, height = 0] = size.split("x").map(Number);
  return { level, width, height };
}

export function StartBoardForm({ room, previous, label, start, children }: StartFormProps) {
  return (
    <BoardForm
      name={`board-after.${room}.${previous?.number ?? 0}`}
      like={previous ? shapeOf(previous) : undefined}
      label={label}
      primary
      about="round"
      start={start}
    >
      {children}
    </BoardForm>
  );
}
