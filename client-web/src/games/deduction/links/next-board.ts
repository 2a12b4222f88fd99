// Which board a host means to play next. It is kept in the tab, so that a link's page can choose it before there is a room.
import { signal } from "@preact/signals";
import { sessionState, syncWithSessionStorage } from "../../../browser/session-state";

export const BOARD_SOURCES = ["new", "daily", "own", "link"] as const;

export const boardSource = sessionState<(typeof BOARD_SOURCES)[number]>("board-source", "new", BOARD_SOURCES);

/** A link as it was pasted, or an id. */
export const pastedLink = signal("");
syncWithSessionStorage("board-link", pastedLink, (kept) => kept);
