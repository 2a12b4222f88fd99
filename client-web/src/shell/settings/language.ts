// Changes the language of whatever is on screen, when this tab or another chooses one.
import { signal } from "@preact/signals";
import { readPreference } from "../../browser/preferences";
import { onStorageChange } from "../../browser/storage";
import { currentLanguage, LANGUAGES, loadLocale, setLocale } from "../../i18n/locale";
import { appliedTheme, fetchTheme, themeOrDefault } from "../../themes/current";

/** The language that is being fetched. */
export const wantedLanguage = signal<string>();
export const languageFailed = signal(false);

/**
 * Loads the theme's words and the screens' before switching,
 * so that a board in play is never replaced by a spinner.
 */
export async function switchLanguage(language: string) {
  wantedLanguage.value = language;
  languageFailed.value = false;
  const loaded = await fetchTheme(themeOrDefault(appliedTheme()), language)
    .then(() => loadLocale(language))
    .catch(() => undefined);
  if (wantedLanguage.value !== language) return;
  if (loaded) setLocale(loaded);
  languageFailed.value = !loaded;
  wantedLanguage.value = undefined;
}

export function watchLanguage() {
  onStorageChange(() => {
    const chosen = LANGUAGES.find((language) => language === readPreference("language"));
    if (chosen && chosen !== (wantedLanguage.value ?? currentLanguage())) void switchLanguage(chosen);
  });
}
