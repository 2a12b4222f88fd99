// Finds and loads themes. A theme is a folder beside this file, and holds no code:
//   theme.json   how many poses each tag is drawn in, how many colour schemes there are, and the names
//   theme.css    its palette, light and dark, its type and its schemes, under [data-theme="ID"]
//   art.svg      the symbols ID-tag-TAG-POSE, ID-state-0 and ID-state-1
//   LANG.ftl     its words in each language
//   voice/LANG.json   its titles and lines in each language
import { loadMessages } from "../i18n/locale";
import { MessageBundle } from "../i18n/message-bundle";
import type { Voice } from "./voice";

export const DEFAULT_THEME = "gallery";

interface ThemeManifest {
  poses: number;
  schemes: number;
  /** The same in every language. A thing's name takes the gender of the theme's word for a square. */
  names: Partial<Record<"feminine" | "masculine" | "thing", string[]>>;
}

export interface Theme extends ThemeManifest {
  id: string;
  art: string;
  /** The language's clue messages together with the theme's words. */
  words: MessageBundle;
  voice: Voice;
}

const manifests = import.meta.glob<ThemeManifest>("./*/theme.json", { import: "default" });
const voices = import.meta.glob<Voice>("./*/voice/*.json", { import: "default" });
const styles = import.meta.glob("./*/theme.css");
const texts = import.meta.glob<string>(["./*/art.svg", "./*/*.ftl"], { query: "?raw", import: "default" });

export const THEMES = Object.keys(manifests).flatMap((path) => path.split("/")[1] ?? []);

export async function loadTheme(id: string, language: string): Promise<Theme> {
  function load<Content>(files: Record<string, () => Promise<Content>>, name: string) {
    const file = files[`./${id}/${name}`];
    if (!file) throw new Error(`The theme ${id} has no ${name}`);
    return file();
  }
  const [manifest, art, clues, words, voice] = await Promise.all([
    load(manifests, "theme.json"),
    load(texts, "art.svg"),
    loadMessages(language, "clues"),
    load(texts, `${language}.ftl`),
    load(voices, `voice/${language}.json`),
    load(styles, "theme.css"),
  ]);
  return { ...manifest, id, art, voice, words: new MessageBundle(language, [clues, words]) };
}
