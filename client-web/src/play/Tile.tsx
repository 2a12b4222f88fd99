// One square of the board.
import type { Cell } from "../generated/wire";
import { Avatar } from "../room/Avatar";
import { Picture, StateMark } from "../themes/Artwork";
import type { ClueWriter } from "../wording/clues";
import { t } from "../wording/language";
import { plain } from "../wording/marks";
import type { ShownSquare } from "./squares";

interface Props {
  square: ShownSquare;
  writer: ClueWriter;
  chosen: boolean;
  tabStop: boolean;
  missed: boolean;
  onChoose: (cell: Cell) => void;
}

export function Tile({ square, writer, chosen, tabStop, missed, onChoose }: Props) {
  const { cell, name, place, tagName, state, clue, by, awaiting } = square;
  const shown =
    state === undefined ? t(awaiting ? "square-checking" : "square-hidden") : writer.state(cell, state);
  const description = [
    t("square", { name, place, tag: tagName, state: plain(shown) }),
    by && t("square-by", { player: by.name }),
    clue && t("square-clue", { clue: plain(writer.clue(clue.says)) }),
  ];
  return (
    <div
      role="gridcell"
      class={missed ? "tile missed" : "tile"}
      data-state={state}
      data-awaiting={awaiting}
      tabIndex={tabStop ? 0 : -1}
      aria-selected={chosen}
      aria-label={description.filter(Boolean).join(" ")}
      onFocus={() => chosen || onChoose(cell)}
      onClick={() => onChoose(cell)}
    >
      <div class="tile-face" aria-hidden="true">
        <div class="tile-picture">
          <Picture tag={square.tag} look={square.look} />
          {state !== undefined && <span class="tile-state">{plain(shown)}</span>}
          {awaiting === "checking" && <span class="spinner" />}
        </div>
        <div class="tile-plaque">
          <b>{name}</b> <span>{tagName}</span>
        </div>
        {state !== undefined && <StateMark state={state} />}
        {by && <Avatar member={by} />}
      </div>
    </div>
  );
}
