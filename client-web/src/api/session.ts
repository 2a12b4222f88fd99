// Signing in and out, and noticing that another tab or the server has ended the session.
// Each leads to a new page load, so that no socket, board or draft of the previous player survives.
import { computed, effect, signal } from "@preact/signals";
import { clearPlayerData, readPreference, writePreference } from "../browser/preferences";
import { route } from "../browser/route";
import { closeTabStorage, setStorageOwner, storageOwner } from "../browser/session-state";
import type { SignedIn } from "../generated/wire";
import { ending, endSession, forgetPlayer, refusedBy, SESSION_CHANGES, type SessionChange } from "./ending";
import { causeOf } from "./errors";
import { newCommandId } from "./ids";
import { player, reloadPlayer } from "./player";

let otherTabs: BroadcastChannel | undefined;

/** The change that has been sent, and neither confirmed nor refused. */
const unanswered = signal<SessionChange>();

/** A change closes the old socket. That is no ending while its form is there to finish or to retry it. */
export const changingSession = computed(() => !!unanswered.value && route.value.page === "account");

/** The stored key, or this page's own where storage is blocked. */
let retryKey = "";

/** Runs `work` and reloads. It settles only on failure, so that the caller's spinner stays until the reload. */
async function changeSession(change: SessionChange, work: () => Promise<void>): Promise<never> {
  const before = unanswered.peek();
  unanswered.value = change;
  try {
    await work();
  } catch (error) {
    if (!["unreachable", "unavailable"].includes(causeOf(error))) unanswered.value = before;
    throw error;
  }
  otherTabs?.postMessage(change);
  history.replaceState(change, "");
  location.reload();
  return new Promise(() => undefined);
}

export function enterSession(change: "signed-in" | "linked", send: (retryKey: string) => Promise<SignedIn>) {
  return changeSession(change, async () => {
    retryKey = readPreference("retry-key") || retryKey || newCommandId() + newCommandId();
    writePreference("retry-key", retryKey);
    const signedIn = await send(retryKey);
    writePreference("retry-key", "");
    closeTabStorage();
    // Only a guest is offered a sign-in. Their plays move to the account, so their notes stay.
    if (!storageOwner()) clearPlayerData();
    setStorageOwner(signedIn.player.id);
  });
}

export function leaveSession(change: "signed-out" | "deleted", send: () => Promise<unknown>) {
  const isRetry = unanswered.peek() === change;
  return changeSession(change, async () => {
    await send().catch((error: unknown) => {
      // The first answer cleared the cookie, and then its body was lost.
      if (!isRetry || causeOf(error) !== "unauthorized") throw error;
    });
    forgetPlayer();
  });
}

/** The change of session that caused this page load. Reading it clears it, like a flash message. */
export function takeSessionChange(): SessionChange | undefined {
  const change = SESSION_CHANGES.find((change) => change === history.state);
  if (change) history.replaceState(null, "");
  return change;
}

async function askWhy() {
  const answered = await reloadPlayer().then(
    () => true,
    () => false,
  );
  // A refused socket is final, whatever session the browser has by now.
  if (refusedBy.peek() === "socket" && !ending.peek()) endSession(answered ? "changed" : "unknown");
  refusedBy.value = undefined;
}

/** Catches up with what happened while nobody looked at this tab, such as a rename, or a change whose reply was lost. */
function checkPlayer() {
  if (player.peek() && !unanswered.peek() && !ending.peek()) reloadPlayer().catch(() => undefined);
}

export function watchSession() {
  otherTabs = new BroadcastChannel("hunchless.session");
  otherTabs.onmessage = ({ data }: MessageEvent<SessionChange>) => endSession(`tab-${data}`);
  effect(() => {
    if (refusedBy.value && !changingSession.value) void askWhy();
  });
  addEventListener("storage", () => storageOwner() !== player.peek()?.id && checkPlayer());
  document.addEventListener("visibilitychange", () => !document.hidden && checkPlayer());
  // A page in the back-forward cache hears no other tab.
  let lastOwner: string | undefined;
  addEventListener("pagehide", () => (lastOwner = storageOwner()));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && lastOwner !== storageOwner()) location.reload();
  });
}
