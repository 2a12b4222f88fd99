// A choice in a form that outlives a reload. It goes with its tab, so that it never surprises a later visit.
import { signal } from "@preact/signals";
import { stored } from "../play/storage";

const tab = () => sessionStorage;

export function lasting<Value>(name: string, usual: Value, others: readonly Value[]) {
  const key = `hunchless.${name}`;
  const kept = stored(tab, (storage) => storage.getItem(key));
  const choice = signal(others.find((value) => String(value) === kept) ?? usual);
  choice.subscribe((value) => stored(tab, (storage) => storage.setItem(key, String(value))));
  return choice;
}
