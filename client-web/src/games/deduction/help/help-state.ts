// What one player is looking at during one play. None of it reaches the server.
import { signal } from "@preact/signals";
import type { StorageSource } from "../../../browser/storage";
import type { Cell, CommandId, PlayId } from "../../../generated/wire";
import { Notes } from "./notes";

export class HelpState {
  readonly notes: Notes;
  readonly chosen = signal<Cell>();
  /** The key of the clue that is being inspected. */
  readonly inspectedClue = signal<string>();
  /** Whether the list is narrowed to the clues that touch the chosen square. */
  readonly narrowed = signal(false);
  readonly pencilsOpen = signal(false);
  /** The refused tap whose counter-example is on the board. */
  readonly whatIfTap = signal<CommandId>();
  /** The line of a hint's reasons that is lit. Undefined while they are folded away. */
  readonly reasonIndex = signal<number>();

  constructor(play: PlayId, storage: StorageSource) {
    this.notes = new Notes(play, storage);
  }
}
