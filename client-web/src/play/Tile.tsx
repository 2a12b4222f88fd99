// One square of the board.
import type { Cell } from "../generated/wire";
import { PencilMark } from "../help/Icon";
import type { Pencil } from "../help/notes";
import type { Lighting } from "../help/spotlight";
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
  lighting: Lighting;
  marks: readonly Pencil[];
  onChoose: (cell: Cell) => void;
}

export function Tile({ square, writer, chosen, tabStop, missed, lighting, marks, onChoose }: Props) {
  const { cell, name, place, tagName, state, clue, by, awaiting } = square;
  const { lit, pointed } = lighting;
  const imagined = state === undefined ? lighting.imagined : undefined;
  const pencilled = state === undefined ? marks : [];
  const shown =
    state === undefined ? t(awaiting ? "square-checking" : "square-hidden") : writer.state(cell, state);
  const description = [
    t("square", { name, place, tag: tagName, state: plain(shown) }),
    by && t("square-by", { player: by.name }),
    clue && t("square-clue", { clue: plain(writer.clue(clue.says)) }),
    imagined !== undefined && t("square-imagined", { state: plain(writer.state(cell, imagined)) }),
    lit && lit !== "out" && t("square-lit", { lit }),
    pointed && t("square-pointed"),
    ...pencilled.map((pencil) => t("square-marked", { mark: t(`pencil-${pencil}`) })),
  ];
  return (
    <div
      role="gridcell"
      class={missed ? "tile missed" : "tile"}
      data-state={state}
      data-awaiting={awaiting}
      data-lit={lit}
      data-pointed={pointed || undefined}
      data-imagined={imagined}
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
          {imagined !== undefined && (
            <span class="tile-imagined">
              <StateMark state={imagined} />?
            </span>
          )}
          {pencilled.length > 0 && (
            <span class="tile-marks">
              {pencilled.map((pencil) => (
                <PencilMark pencil={pencil} />
              ))}
            </span>
          )}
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
