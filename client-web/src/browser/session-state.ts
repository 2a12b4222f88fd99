// Form state in sessionStorage: it survives a reload but not the tab, so it never surprises a later visit.
// Both storages also say whose data they hold, so that none of it reaches the next player.
import { signal, type Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { clearPlayerData } from "./preferences";
import { withStorage, type StorageSource } from "./storage";

const PREFIX = "hunchless.";
const OWNER = `${PREFIX}owner`;

const tab = () => sessionStorage;
const browser = () => localStorage;

/** Set once this page's player has left, so that what is still in memory is not stored again. */
let closed = false;

const ownerOf = (source: StorageSource) =>
  withStorage(source, (storage) => storage.getItem(OWNER)) ?? undefined;

/** The id of the player whose data this browser holds. */
export const storageOwner = () => ownerOf(browser);

export function setStorageOwner(id: string) {
  withStorage(browser, (storage) => storage.setItem(OWNER, id));
}

function clearTab() {
  withStorage(tab, (storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}

/** Removes this tab's drafts and forms, and stores no more until the page is loaded again. */
export function closeTabStorage() {
  closed = true;
  clearTab();
}

/** Whether this tab's data is of a player who has left the browser. */
const isTabStale = () => ![undefined, storageOwner()].includes(ownerOf(tab));

function matchTabToBrowser() {
  if (isTabStale()) clearTab();
  const owner = storageOwner();
  if (owner) withStorage(tab, (storage) => storage.setItem(OWNER, owner));
}

/** Gives both storages to a player, after removing what another has left in them. */
export function claimStorage(id: string) {
  if (![undefined, id].includes(storageOwner())) clearPlayerData();
  setStorageOwner(id);
  matchTabToBrowser();
}

// A tab that was discarded, or on another site, has not heard of a sign-out. This runs before any state is read.
matchTabToBrowser();

function keep(name: string, text: string) {
  if (closed) return;
  withStorage(tab, (storage) =>
    text ? storage.setItem(PREFIX + name, text) : storage.removeItem(PREFIX + name),
  );
}

/** Initialises a signal from the stored text, parsed by `read`, and stores each later value. */
export function syncWithSessionStorage<Value>(
  name: string,
  field: Signal<Value>,
  read: (kept: string) => Value,
) {
  field.value = read(withStorage(tab, (storage) => storage.getItem(PREFIX + name)) ?? "");
  field.subscribe((value) => keep(name, String(value)));
}

export function sessionState<Value>(name: string, initial: Value, allowed: readonly Value[]) {
  const choice = signal(initial);
  syncWithSessionStorage(name, choice, (kept) => allowed.find((value) => String(value) === kept) ?? initial);
  return choice;
}

/** As `useSignal`, for state that a reload must not lose. It is stored as JSON, unless it is `initial`. */
export function useSessionSignal<Value>(name: string, initial: Value): Signal<Value> {
  return useMemo(() => {
    const kept = withStorage(
      tab,
      (storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null") as Value | null,
    );
    const state = signal(kept ?? initial);
    state.subscribe((value) => keep(name, value === initial ? "" : JSON.stringify(value)));
    return state;
  }, [name]);
}
