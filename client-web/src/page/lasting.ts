// What is typed or chosen in a form, kept through a reload. It goes with its tab, so that it never surprises a later visit.
import { signal, type Signal } from "@preact/signals";
import { stored } from "../play/storage";

const tab = () => sessionStorage;

/** Gives `field` what `read` makes of the text that was kept, and keeps each later value. */
export function keepInTab<Value>(name: string, field: Signal<Value>, read: (kept: string) => Value) {
  const key = `hunchless.${name}`;
  field.value = read(stored(tab, (storage) => storage.getItem(key)) ?? "");
  field.subscribe((value) => {
    const text = String(value);
    stored(tab, (storage) => (text ? storage.setItem(key, text) : storage.removeItem(key)));
  });
}

export function lasting<Value>(name: string, usual: Value, others: readonly Value[]) {
  const choice = signal(usual);
  keepInTab(name, choice, (kept) => others.find((value) => String(value) === kept) ?? usual);
  return choice;
}
