// Signing in and out. Each reloads the page, so that no socket,
// board or draft of the previous player survives.
import { signal } from "@preact/signals";
import { clearPlayerData } from "../browser/preferences";

const CHANGES = ["signed-in", "linked", "signed-out", "deleted"] as const;

export type SessionChange = (typeof CHANGES)[number];

/** True during a change of session. The old socket closes then, and the banner must not report it. */
export const changingSession = signal(false);

/**
 * Runs `work` and reloads. It settles only on failure, so that the caller's spinner stays until the reload.
 */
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

/** The change of session that caused this page load. Reading it clears it, like a flash message. */
export function takeSessionChange(): SessionChange | undefined {
  const change = CHANGES.find((change) => change === history.state);
  if (change) history.replaceState(null, "");
  return change;
}
