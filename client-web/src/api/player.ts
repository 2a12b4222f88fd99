// The signed-in player. The session itself is an HttpOnly cookie, which no script can read.
import { signal } from "@preact/signals";
import type { Player } from "../generated/wire";
import { api } from "./http";

export const player = signal<Player>();

let signingIn: Promise<Player> | undefined;

/** The player of this browser's session, if it has one. It is fetched only if it is not cached. */
export async function loadPlayer(): Promise<Player | undefined> {
  if (player.value) return player.value;
  const me = await api.me();
  return (player.value = player.peek() ?? me.player ?? undefined);
}

/** Fetches the player even if one is cached. */
export async function reloadPlayer() {
  player.value = (await api.me()).player ?? undefined;
}

/** The current player, or else a new guest. Concurrent calls share one request, and so one guest. */
export function signIn(name?: string): Promise<Player> {
  signingIn ??= loadPlayer()
    .then(async (known) => (player.value = known ?? (await api.guest({ name })).player))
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
