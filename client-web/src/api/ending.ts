// Whether the session that this page began with is over, and why.
import { signal } from "@preact/signals";
import { clearPlayerData } from "../browser/preferences";
import { closeTabStorage } from "../browser/session-state";
import type { SessionEnd } from "../generated/wire";

export const SESSION_CHANGES = ["signed-in", "linked", "signed-out", "deleted"] as const;

export type SessionChange = (typeof SESSION_CHANGES)[number];

/**
 * The server's cause; `unknown` if it has none, as when the cookie has expired; `tab-…` for what another tab
 * reports that it did; and `changed` if the browser has a new session that no tab has reported.
 */
export type Ending = SessionEnd | "unknown" | "changed" | `tab-${SessionChange}`;

/** Final: only a new page load leaves it. */
export const ending = signal<Ending>();

/** Set when the socket or a request is refused for its session, until the server has been asked why. */
export const refusedBy = signal<"socket" | "request">();

/** Removes all that the tab and the browser hold of the player. */
export function forgetPlayer() {
  closeTabStorage();
  clearPlayerData();
}

/** After these the browser's storage belongs to its new session. */
const SUCCEEDED: Ending[] = ["changed", "tab-signed-in", "tab-linked"];

export const hasSuccessor = (cause: Ending) => SUCCEEDED.includes(cause);

export function endSession(cause: Ending) {
  if (hasSuccessor(cause)) closeTabStorage();
  // The answer to that sign-in is on its way or lost, and a retry needs the form.
  else if (cause !== "replaced") forgetPlayer();
  ending.value = cause;
}
