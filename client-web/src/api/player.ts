// Who is playing. The session itself is an HttpOnly cookie, which no script sees.
import { signal } from "@preact/signals";
import type { Player } from "../generated/wire";
import { api } from "./http";

export const player = signal<Player>();

let signingIn: Promise<Player> | undefined;

/** The player of this browser's session, if it has one. */
export async function loadPlayer(): Promise<Player | undefined> {
  if (player.value) return player.value;
  const me = await api.me();
  return (player.value = player.peek() ?? me.player ?? undefined);
}

/** Asks the server even if the player is known. */
export async function reloadPlayer() {
  player.value = (await api.me()).player ?? undefined;
}

/** The current player, or else a new guest. Calls that overlap share one guest. */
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
