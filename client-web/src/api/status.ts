// What the operator has switched on, kept fresh for every page.
import { signal } from "@preact/signals";
import type { Status, Switch } from "../generated/wire";
import { api } from "./http";

export const POLL_MS = 60_000;

/** Unknown until the server has answered. Everything is offered meanwhile, since the server has the last word. */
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
  // What was pushed while the answer was on its way is the newer.
  if (fetched && pushes === before) status.value = fetched;
}

/** Asks now, and from time to time while the page is in view and has no socket to be told on. */
export function watchStatus(isPushed: () => boolean) {
  function poll() {
    if (!document.hidden && !isPushed()) void fetchStatus();
  }
  void fetchStatus();
  setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);
}
