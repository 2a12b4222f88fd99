// The player's settings: kept in the browser, shared by its tabs, and shown to the styles as data attributes.
import { signal } from "@preact/signals";
import { recall, remember } from "../page/remembered";

/** The first value of each is its default. */
export const SETTINGS = {
  appearance: ["system", "light", "dark"],
  palette: ["theme", "colour-blind", "high-contrast"],
  font: ["theme", "legible"],
  motion: ["system", "reduced"],
  sound: ["on", "off"],
  timer: ["shown", "hidden"],
  hints: ["given", "asked"],
} as const;

export type Setting = keyof typeof SETTINGS;
export type Value<Name extends Setting> = (typeof SETTINGS)[Name][number];

const NAMES = Object.keys(SETTINGS) as Setting[];
const chosen = signal<Partial<Record<Setting, string>>>({});

/** What is stored may come from another version, so an unknown value counts as the default. */
export function setting<Name extends Setting>(name: Name): Value<Name> {
  const values: readonly Value<Name>[] = SETTINGS[name];
  return values.find((value) => value === chosen.value[name]) ?? SETTINGS[name][0];
}

export function choose<Name extends Setting>(name: Name, value: Value<Name>) {
  chosen.value = { ...chosen.value, [name]: value };
  remember(name, value);
}

export function watchSettings() {
  const read = () => (chosen.value = Object.fromEntries(NAMES.map((name) => [name, recall(name)])));
  read();
  addEventListener("storage", read);
  chosen.subscribe(() => NAMES.forEach((name) => (document.documentElement.dataset[name] = setting(name))));
}

export const systemReducesMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
