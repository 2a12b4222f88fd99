// The player's language. Each is a folder of Fluent files in languages/, loaded when it is needed.
import { signal } from "@preact/signals";
import { Phrasebook, type Args } from "./phrasebook";

const DEFAULT_LANGUAGE = "en";

const files = import.meta.glob<string>(["./languages/*/*.ftl", "!**/unstarted.ftl"], {
  query: "?raw",
  import: "default",
});

export const LANGUAGES = [...new Set(Object.keys(files).flatMap((path) => path.split("/")[2] ?? []))];

/** The files that come only with the screens that need them. */
const CHAPTERS = ["account", "guide", "mystery", "privacy", "room", "round", "sections", "settings"] as const;

export type Chapter = (typeof CHAPTERS)[number];

/** Any other file is for every page, except that clues go with a theme. */
const inUse = new Set(Object.keys(files).flatMap((path) => /([^/]+)\.ftl$/.exec(path)?.[1] ?? []));
for (const file of [...CHAPTERS, "clues"]) inUse.delete(file);

const screens = signal(new Phrasebook(DEFAULT_LANGUAGE, []));

export function chooseLanguage(preferred: readonly string[]): string {
  const bases = preferred.map((tag) => tag.toLowerCase().split("-")[0] ?? tag);
  return bases.find((base) => LANGUAGES.includes(base)) ?? DEFAULT_LANGUAGE;
}

export function loadMessages(language: string, file: string): Promise<string> {
  const load = files[`./languages/${language}/${file}.ftl`];
  if (!load) throw new Error(`The language ${language} has no ${file}.ftl`);
  return load();
}

const loadAll = (language: string, names: Iterable<string>) =>
  Promise.all(Array.from(names, (name) => loadMessages(language, name)));

/** All that the screens shown so far need. Speak it at once, before another screen can need more. */
export async function loadScreens(language: string): Promise<Phrasebook> {
  const { size } = inUse;
  const sources = await loadAll(language, inUse);
  return size === inUse.size ? new Phrasebook(language, sources) : loadScreens(language);
}

/** Adds chapters to the language on screen, and to any that is chosen later. */
export async function loadChapters(chapters: readonly Chapter[]): Promise<void> {
  const phrasebook = screens.peek();
  const missing = chapters.filter((chapter) => !inUse.has(chapter));
  const sources = await loadAll(phrasebook.language, missing);
  if (phrasebook !== screens.peek()) return loadChapters(chapters);
  phrasebook.add(sources);
  for (const chapter of missing) inUse.add(chapter);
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
