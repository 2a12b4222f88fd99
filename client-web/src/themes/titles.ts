// The themes' translated titles, for menus. It loads none of their artwork.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { currentLanguage } from "../i18n/locale";
import { MessageBundle } from "../i18n/message-bundle";
import { THEMES } from "./theme";

const files = import.meta.glob<string>("./*/*.ftl", { query: "?raw", import: "default" });

const titles = signal<ReadonlyMap<string, string>>(new Map());

/** A theme whose words cannot be fetched goes by its id, so that it can still be chosen. */
async function titleOf(id: string, language: string): Promise<[string, string]> {
  const words = await files[`./${id}/${language}.ftl`]?.().catch(() => undefined);
  return [id, words === undefined ? id : new MessageBundle(language, [words]).format("title")];
}

/** Each theme's title by its id, in alphabetical order. Empty until they have all come. */
export function useThemeTitles(): ReadonlyMap<string, string> {
  const language = currentLanguage();
  useEffect(() => {
    void Promise.all(THEMES.map((id) => titleOf(id, language))).then((all) => {
      all.sort(([, one], [, other]) => one.localeCompare(other, language));
      if (language === currentLanguage()) titles.value = new Map(all);
    });
  }, [language]);
  return titles.value;
}
