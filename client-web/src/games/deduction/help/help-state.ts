// The UI state of one play's help tools: the chosen square, the inspected clue and the like.
// It is local to the page.
import { signal } from "@preact/signals";
import type { StorageSource } from "../../../browser/storage";
import type { Cell, CommandId, PlayId } from "../../../generated/wire";
import { Notes, type Suppositions } from "./notes";

export class HelpState {
  readonly notes: Notes;
  readonly chosen = signal<Cell>();
  /** The key of the clue that is being inspected. */
  readonly inspectedClue = signal<string>();
  /** Whether the list is narrowed to the clues that touch the chosen square. */
  readonly narrowed = signal(false);
  readonly pencilsOpen = signal(false);
  /** Whether a tap on a square pencils a what-if, and does not offer the answers. */
  readonly supposing = signal(false);
  /** The refused tap whose counter-example is on the board. */
  readonly disprovedTap = signal<CommandId>();
  /** The index of the highlighted line of a hint's reasons. Undefined while they are collapsed. */
  readonly reasonIndex = signal<number>();

  constructor(play: PlayId, storage: StorageSource) {
    this.notes = new Notes(play, storage);
  }

  /**
   * Puts a line of the hint's reasons on the board, or none,
   * in place of an inspected clue or a counter-example.
   */
  showReason(index: number | undefined) {
    this.reasonIndex.value = index;
    this.disprovedTap.value = undefined;
    this.inspectedClue.value = undefined;
  }

  /** The board shows one imagined state of affairs at a time, so this closes any other. */
  toggleSupposing() {
    this.supposing.value = !this.supposing.value;
    this.pencilsOpen.value = false;
    this.reasonIndex.value = undefined;
    this.disprovedTap.value = undefined;
  }

  /** Takes back the last of those on the board. */
  undoSupposition(supposed: Suppositions) {
    const last = [...supposed.keys()].at(-1);
    if (last !== undefined) this.notes.suppose(last, undefined);
  }

  discardWhatIf() {
    this.notes.discardSupposed();
    this.supposing.value = false;
  }
}
