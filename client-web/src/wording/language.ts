// The player's language. Each is a folder of Fluent files in languages/, loaded when it is needed.
import { signal } from "@preact/signals";
import { Phrasebook, type Args } from "./phrasebook";

const DEFAULT_LANGUAGE = "en";

const files = import.meta.glob<string>("./languages/*/*.ftl", { query: "?raw", import: "default" });

export const LANGUAGES = [...new Set(Object.keys(files).flatMap((path) => path.split("/")[2] ?? []))];

const screens = signal(new Phrasebook(DEFAULT_LANGUAGE, []));

export function chooseLanguage(preferred: readonly string[]): string {
  const bases = preferred.map((tag) => tag.toLowerCase().split("-")[0] ?? tag);
  return bases.find((base) => LANGUAGES.includes(base)) ?? DEFAULT_LANGUAGE;
}

export function loadMessages(language: string, file: "clues"): Promise<string> {
  const load = files[`./languages/${language}/${file}.ftl`];
  if (!load) throw new Error(`The language ${language} has no ${file}.ftl`);
  return load();
}

/** Every file of a language but the one for clues, which goes with a theme. */
export async function loadScreens(language: string): Promise<Phrasebook> {
  const isForScreens = (path: string) => path.includes(`/${language}/`) && !path.endsWith("/clues.ftl");
  const loads = Object.entries(files).flatMap(([path, load]) => (isForScreens(path) ? [load()] : []));
  return new Phrasebook(language, await Promise.all(loads));
}

export function speak(phrasebook: Phrasebook) {
  screens.value = phrasebook;
}

/** The language on screen. */
export const spoken = () => screens.value.language;

/** What a language calls itself, as a menu lists it. */
export function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** A message of the screens, in the player's language. */
export const t = (id: string, args?: Args) => screens.value.say(id, args);

/** The first of these messages that exists. */
export const firstOf = (...ids: string[]) => ids.find((id) => screens.value.has(id));
