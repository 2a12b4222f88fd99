// The grid of squares with its headings, and moving around it by keyboard.
import "./board.css";
import "./tile.css";
import "./lighting.css";
import "./participants.css";
import type { Cell } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { columnName, rowName } from "../../../themes/coordinates";
import type { Notes } from "../help/notes";
import { lightingOf, type Fiction, type Spotlight } from "../help/spotlight";
import type { ShownSquare } from "../state/squares";
import type { ClueWriter } from "../wording/clue-writer";
import { Tile } from "./Tile";

interface Props {
  width: number;
  squares: readonly ShownSquare[];
  writer: ClueWriter;
  chosen?: Cell;
  /** In a replay, the square on which a mistake has just been made. */
  missed?: Cell;
  spotlight: Spotlight;
  fiction?: Fiction;
  notes: Notes;
  hasLiveClue?: (cell: Cell) => boolean;
  /** A square has got the focus. */
  onChoose: (cell: Cell) => void;
  /** A click on a square. By default it only chooses. */
  onPress?: (cell: Cell) => void;
  /** Enter or Space on the chosen square. */
  onOpen?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Where a key leads from a cell, staying put at the edge. Undefined for a key that is not a move. */
function step(key: string, cell: Cell, width: number, total: number): Cell | undefined {
  const column = cell % width;
  const moves: Record<string, Cell> = {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < width - 1 ? cell + 1 : cell,
    ArrowUp: cell >= width ? cell - width : cell,
    ArrowDown: cell + width < total ? cell + width : cell,
    Home: cell - column,
    End: cell - column + width - 1,
    PageUp: column,
    PageDown: total - width + column,
  };
  return moves[key];
}

export function Board(props: Props) {
  const { width, squares, writer, chosen, missed, spotlight, fiction, notes, hasLiveClue } = props;
  const { onChoose, onPress = onChoose, onOpen, onKeyDown } = props;
  function onKey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const to = event.altKey ? undefined : step(event.key, chosen ?? 0, width, squares.length);
    if (to !== undefined) {
      event.preventDefault();
      event.currentTarget.querySelectorAll<HTMLElement>(".tile")[to]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) onOpen?.();
    } else {
      onKeyDown?.(event);
    }
  }
  return (
    <div
      class="board"
      role="grid"
      aria-label={t(fiction ? `board.${fiction}` : "board")}
      data-fiction={fiction}
      data-repeatable={fiction === "what-if" || undefined}
      onKeyDown={onKey}
    >
      <div role="row">
        <span role="columnheader">
          <span class="unseen">{t("board-row")}</span>
        </span>
        {upTo(width).map((column) => (
          <span role="columnheader">{columnName(column)}</span>
        ))}
      </div>
      {upTo(squares.length / width).map((row) => (
        <div role="row">
          <span role="rowheader">{rowName(row)}</span>
          {squares.slice(row * width, (row + 1) * width).map((square) => (
            <Tile
              square={square}
              writer={writer}
              chosen={square.cell === chosen}
              tabStop={square.cell === (chosen ?? 0)}
              missed={square.cell === missed}
              lighting={lightingOf(square.cell, spotlight)}
              marks={notes.marks(square.cell)}
              live={hasLiveClue?.(square.cell) ?? false}
              onChoose={onChoose}
              onPress={onPress}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
