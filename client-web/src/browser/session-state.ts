// Form state in sessionStorage: it survives a reload but not the tab, so it never surprises a later visit.
import { signal, type Signal } from "@preact/signals";
import { withStorage } from "./storage";

const tab = () => sessionStorage;

/** Initialises a signal from the stored text, parsed by `read`, and stores each later value. */
export function syncWithSessionStorage<Value>(
  name: string,
  field: Signal<Value>,
  read: (kept: string) => Value,
) {
  const key = `hunchless.${name}`;
  field.value = read(withStorage(tab, (storage) => storage.getItem(key)) ?? "");
  field.subscribe((value) => {
    const text = String(value);
    withStorage(tab, (storage) => (text ? storage.setItem(key, text) : storage.removeItem(key)));
  });
}

export function sessionState<Value>(name: string, initial: Value, allowed: readonly Value[]) {
  const choice = signal(initial);
  syncWithSessionStorage(name, choice, (kept) => allowed.find((value) => String(value) === kept) ?? initial);
  return choice;
}
