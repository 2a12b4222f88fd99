// The signed-in player. The session itself is an HttpOnly cookie, which no script can read.
import { signal } from "@preact/signals";
import { claimStorage, storageOwner } from "../browser/session-state";
import type { Player, SessionEnd } from "../generated/wire";
import { ending, endSession } from "./ending";
import { RefusedError } from "./errors";
import { api } from "./http";

export const player = signal<Player>();

/** Why this browser has no player, if the server knows. */
export const lastSessionEnd = signal<SessionEnd>();

let signingIn: Promise<Player> | undefined;

/** The player of this browser's session, if it has one. It is fetched only if it is not cached. */
export async function loadPlayer(): Promise<Player | undefined> {
  if (!player.value) await reloadPlayer();
  return player.value;
}

/** Fetches the player even if one is cached. If they are no longer who was here, the session has ended. */
export async function reloadPlayer() {
  const known = player.peek()?.id;
  const expected = known ?? storageOwner();
  const me = await api.me();
  // A guest who was made meanwhile is newer than this answer.
  if (player.peek()?.id !== known || ending.peek()) return;
  if (!me.player && expected) endSession(me.ended ?? "unknown");
  else if (known && me.player?.id !== known) endSession("changed");
  else if (me.player) claimStorage(me.player.id);
  lastSessionEnd.value = me.ended;
  player.value = me.player ?? undefined;
}

async function becomeGuest(name?: string): Promise<Player> {
  // Nobody is made a new guest before they have been told what became of the last.
  if (ending.peek()) throw new RefusedError("unauthorized");
  const guest = (await api.guest({ name })).player;
  claimStorage(guest.id);
  return (player.value = guest);
}

/** The current player, or else a new guest. Concurrent calls share one request, and so one guest. */
export function signIn(name?: string): Promise<Player> {
  signingIn ??= loadPlayer()
    .then((known) => known ?? becomeGuest(name))
    .finally(() => (signingIn = undefined));
  return signingIn;
}

export async function rename(name: string): Promise<Player> {
  await signIn(name);
  return (player.value = await api.rename({ name }));
}

export async function ensureName(name: string) {
  if (!(await signIn(name)).named) player.value = await api.rename({ name });
}
