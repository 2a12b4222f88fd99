// How far the tutorial has come, in sessionStorage, so that it outlasts a look at the rules and a reload.
import { withStorage } from "../../browser/storage";
import type { Command } from "../../generated/wire";

const KEY = "hunchless.tutorial";
/** Far more than the board takes. Later moves are played, but not saved. */
const MOVES_KEPT = 500;

export interface SavedTutorial {
  /** The taps and hint requests so far. Playing them again restores the board. */
  moves: Command[];
  /** The time played up to the last of them. */
  elapsedMs: number;
  hasSeenCounterExample: boolean;
}

export const UNPLAYED: SavedTutorial = { moves: [], elapsedMs: 0, hasSeenCounterExample: false };

export const tabStorage = () => sessionStorage;

export function loadTutorial(): SavedTutorial {
  const saved = withStorage(tabStorage, (storage) => JSON.parse(storage.getItem(KEY) ?? "{}") as object);
  return { ...UNPLAYED, ...saved };
}

export function saveTutorial(changes: Partial<SavedTutorial>) {
  const saved = { ...loadTutorial(), ...changes };
  const text = JSON.stringify({ ...saved, moves: saved.moves.slice(0, MOVES_KEPT) });
  withStorage(tabStorage, (storage) => storage.setItem(KEY, text));
}
