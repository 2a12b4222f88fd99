// One square of the board.
import type { Cell } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { Picture, StateMark } from "../../../themes/Artwork";
import { Avatar, colourOf } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import type { Pencil } from "../help/notes";
import { PencilMark } from "../help/PencilMark";
import type { Lighting } from "../help/spotlight";
import { remarkOf, type ShownSquare } from "../state/squares";
import type { ClueWriter } from "../wording/clue-writer";
import { stripMarks } from "../wording/marks";
import { Plaque } from "./Plaque";

/** More avatars than this would cover the picture. */
const MOST_ONLOOKERS = 2;

interface Props {
  square: ShownSquare;
  writer: ClueWriter;
  chosen: boolean;
  tabStop: boolean;
  missed: boolean;
  lighting: Lighting;
  marks: readonly Pencil[];
  /** Whether its clue still has something to tell. */
  live: boolean;
  onChoose: (cell: Cell) => void;
  onPress: (cell: Cell) => void;
}

export function Tile(props: Props) {
  const { square, writer, chosen, tabStop, missed, lighting, marks, live, onChoose, onPress } = props;
  const {
    cell,
    name,
    coordinate,
    tagName,
    state,
    clue,
    by,
    holder,
    onlookers = [],
    caller,
    awaiting,
  } = square;
  const { lit, pointed, supposition } = lighting;
  const imagined = state === undefined ? lighting.imagined : undefined;
  const pencilled = state === undefined ? marks : [];
  const shown =
    state === undefined ? t(awaiting ? "square-checking" : "square-hidden") : writer.state(cell, state);
  const remark = remarkOf(square);
  const description = [
    t("square", { name, coordinate, tag: tagName, state: stripMarks(shown) }),
    by && t("square-by", { player: by.name }),
    clue && t("square-clue", { clue: stripMarks(writer.clue(clue.says, cell)) }),
    remark && t(clue || holder ? "square-line" : "square-remark", { line: remark }),
    holder && t(clue ? "square-own" : "square-held", { player: holder.name }),
    ...onlookers.map(({ name }) => t("square-watched", { player: name })),
    caller && t("square-called", { player: caller.name }),
    imagined !== undefined &&
      t(supposition ? "square-supposed" : "square-imagined", {
        state: stripMarks(writer.state(cell, imagined)),
      }),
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
      data-live={live || undefined}
      data-lit={lit}
      data-pointed={pointed || undefined}
      data-watched={onlookers.length > 0 || undefined}
      data-called={caller && true}
      data-imagined={imagined}
      tabIndex={tabStop ? 0 : -1}
      aria-selected={chosen}
      aria-label={description.filter(Boolean).join(" ")}
      onFocus={() => chosen || onChoose(cell)}
      onClick={() => onPress(cell)}
    >
      <div class="tile-face" aria-hidden="true">
        <div class="tile-picture">
          <Picture tag={square.tag} look={square.look} />
          {state !== undefined && <span class="tile-state">{stripMarks(shown)}</span>}
          {awaiting === "checking" && <span class="spinner" />}
          {imagined !== undefined && (
            <span class="tile-imagined">
              <StateMark state={imagined} />
              <b>{supposition ?? "?"}</b>
            </span>
          )}
          {pencilled.length > 0 && (
            <span class="tile-marks">
              {pencilled.map((pencil) => (
                <PencilMark pencil={pencil} />
              ))}
            </span>
          )}
          {onlookers.length > 0 && (
            <span class="tile-onlookers">
              <Icon name="eye" />
              {onlookers.slice(0, MOST_ONLOOKERS).map((member) => (
                <Avatar key={member.seat} member={member} />
              ))}
              {onlookers.length > MOST_ONLOOKERS && "+"}
            </span>
          )}
        </div>
        <Plaque name={name} tagName={tagName} isOwn={square.isOwn} />
        {state !== undefined && <StateMark state={state} />}
        {live && !holder && (
          <span class="tile-clue">
            <Icon name="say" />
          </span>
        )}
        {by && !holder && <Avatar member={by} />}
        {holder && (
          <span class="tile-holder" data-own={clue && true} style={{ "--player-colour": colourOf(holder) }}>
            <bdi>{clue ? t("tile-own") : holder.name}</bdi>
          </span>
        )}
      </div>
    </div>
  );
}
