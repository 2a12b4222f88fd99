// The player's settings: stored in localStorage,
// synchronised across tabs, and exposed to CSS as data attributes.
import { signal } from "@preact/signals";
import { readPreference, writePreference } from "./preferences";
import { onStorageChange } from "./storage";

/** The first value of each is its default. */
export const SETTINGS = {
  appearance: ["system", "light", "dark"],
  palette: ["theme", "colour-blind", "high-contrast"],
  font: ["theme", "legible"],
  motion: ["system", "reduced"],
  sound: ["on", "off"],
  timer: ["shown", "hidden"],
  hints: ["given", "asked"],
  ghosts: ["shown", "hidden"],
} as const;

export type Setting = keyof typeof SETTINGS;
export type SettingValue<Name extends Setting> = (typeof SETTINGS)[Name][number];

const NAMES = Object.keys(SETTINGS) as Setting[];
const chosen = signal<Partial<Record<Setting, string>>>({});

/** What is stored may come from another version, so an unknown value counts as the default. */
export function setting<Name extends Setting>(name: Name): SettingValue<Name> {
  const values: readonly SettingValue<Name>[] = SETTINGS[name];
  return values.find((value) => value === chosen.value[name]) ?? SETTINGS[name][0];
}

export function changeSetting<Name extends Setting>(name: Name, value: SettingValue<Name>) {
  chosen.value = { ...chosen.value, [name]: value };
  writePreference(name, value);
}

export function watchSettings() {
  const read = () => (chosen.value = Object.fromEntries(NAMES.map((name) => [name, readPreference(name)])));
  read();
  onStorageChange(read);
  chosen.subscribe(() => NAMES.forEach((name) => (document.documentElement.dataset[name] = setting(name))));
}

export const systemReducesMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
