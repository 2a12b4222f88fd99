// Changing who this browser plays as. The page loads afresh, so that no socket, board or draft outlives its player.
import { signal } from "@preact/signals";
import { clearPlayerData } from "../browser/preferences";

const CHANGES = ["signed-in", "linked", "signed-out", "deleted"] as const;

export type SessionChange = (typeof CHANGES)[number];

/** The old session's socket closes during a change, and that is no news to the player who asked for it. */
export const changingSession = signal(false);

/** Settles only if `work` fails: after a success the screen keeps its wait until the new page replaces it. */
export async function changeSession(change: SessionChange, work: () => Promise<unknown>): Promise<never> {
  changingSession.value = true;
  try {
    await work();
  } catch (error) {
    changingSession.value = false;
    throw error;
  }
  if (change === "signed-out" || change === "deleted") clearPlayerData();
  history.replaceState(change, "");
  location.reload();
  return new Promise(() => undefined);
}

/** The change that led to this page, told once. */
export function takeSessionChange(): SessionChange | undefined {
  const change = CHANGES.find((change) => change === history.state);
  if (change) history.replaceState(null, "");
  return change;
}
