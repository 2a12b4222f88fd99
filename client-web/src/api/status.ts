// The operator's feature switches and notice: pushed over the socket, and polled when there is none.
import { signal } from "@preact/signals";
import type { Status, Switch } from "../generated/wire";
import { api } from "./http";

export const POLL_MS = 60_000;

/**
 * Undefined until first fetched. Every feature is offered meanwhile, since the server refuses what is off.
 */
export const status = signal<Status>();

export const isOff = (name: Switch) => status.value?.off.includes(name) ?? false;

let pushes = 0;

export function onStatusPushed(pushed: Status) {
  pushes++;
  status.value = pushed;
}

export async function fetchStatus() {
  const before = pushes;
  const fetched = await api.status().catch(() => undefined);
  // A push that arrived during the request is newer than the response.
  if (fetched && pushes === before) status.value = fetched;
}

/** Fetches now, and then polls while the page is visible and has no socket. */
export function watchStatus(isPushed: () => boolean) {
  function poll() {
    if (!document.hidden && !isPushed()) void fetchStatus();
  }
  void fetchStatus();
  setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);
}
