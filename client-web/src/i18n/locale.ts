// The current locale, and `t`, which translates.
// Each language is a folder of Fluent files in languages/, found at build time.
import { signal } from "@preact/signals";
import { MessageBundle, type MessageArgs } from "./message-bundle";

const DEFAULT_LANGUAGE = "en";

const files = import.meta.glob<string>(["./languages/*/*.ftl", "!**/boot-error.ftl"], {
  query: "?raw",
  import: "default",
});

export const LANGUAGES = [...new Set(Object.keys(files).flatMap((path) => path.split("/")[2] ?? []))];

/** The message files that load only with the screens that name them. */
const LAZY_NAMESPACES = [
  "account",
  "guide",
  "links",
  "mystery",
  "privacy",
  "report",
  "review",
  "room",
  "round",
  "sections",
  "settings",
  "show",
  "studio",
] as const;

export type Namespace = (typeof LAZY_NAMESPACES)[number];

/**
 * The files to load for a language:
 * at first all but the lazy namespaces and the clues, which load with a theme.
 */
const inUse = new Set(Object.keys(files).flatMap((path) => /([^/]+)\.ftl$/.exec(path)?.[1] ?? []));
for (const file of [...LAZY_NAMESPACES, "clues"]) inUse.delete(file);

const current = signal(new MessageBundle(DEFAULT_LANGUAGE, []));

export function negotiateLanguage(preferred: readonly string[]): string {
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

/**
 * Loads every file in use so far.
 * Pass the result to `setLocale` at once, before another screen can need more.
 */
export async function loadLocale(language: string): Promise<MessageBundle> {
  const { size } = inUse;
  const sources = await loadAll(language, inUse);
  return size === inUse.size ? new MessageBundle(language, sources) : loadLocale(language);
}

/** Adds namespaces to the current locale, and to any that is chosen later. */
export async function loadNamespaces(namespaces: readonly Namespace[]): Promise<void> {
  const bundle = current.peek();
  const missing = namespaces.filter((namespace) => !inUse.has(namespace));
  const sources = await loadAll(bundle.language, missing);
  if (bundle !== current.peek()) return loadNamespaces(namespaces);
  bundle.add(sources);
  for (const namespace of missing) inUse.add(namespace);
}

export function setLocale(bundle: MessageBundle) {
  current.value = bundle;
}

/** The current language's code. A component that reads it renders again when it changes. */
export const currentLanguage = () => current.value.language;

/** What a language calls itself, as a menu lists it. */
export function nativeName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** What the current language calls another, within a sentence. */
export const languageName = (language: string) =>
  new Intl.DisplayNames(currentLanguage(), { type: "language" }).of(language) ?? language;

/** As "red, white, and blue" in the current language. */
export const formatList = (items: readonly string[]) => new Intl.ListFormat(currentLanguage()).format(items);

/** Translates a message into the current language. */
export const t = (id: string, args?: MessageArgs) => current.value.format(id, args);

/** The first of these message ids that exists. */
export const firstMessage = (...ids: string[]) => ids.find((id) => current.value.has(id));
