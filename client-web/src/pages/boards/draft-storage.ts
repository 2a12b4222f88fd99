// Where the studio keeps what a maker has typed: in localStorage, until it is made or they sign out.
import { withStorage } from "../../browser/storage";
import type { LinkId } from "../../generated/wire";

const browser = () => localStorage;

/** There is one draft of a new board, and one of the changes to each that exists. */
const keyOf = (board?: LinkId) => `hunchless.draft${board ? `.${board}` : ""}`;

export const readDraft = (board?: LinkId): unknown =>
  withStorage(browser, (storage): unknown => JSON.parse(storage.getItem(keyOf(board)) ?? "null"));

export const hasDraft = () => !!readDraft();

export function writeDraft(draft: object | undefined, board?: LinkId) {
  withStorage(browser, (storage) =>
    draft ? storage.setItem(keyOf(board), JSON.stringify(draft)) : storage.removeItem(keyOf(board)),
  );
}
