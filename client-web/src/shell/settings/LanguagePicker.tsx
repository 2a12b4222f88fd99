// Changes the language of whatever is on screen, and remembers the choice.
import { useSignal } from "@preact/signals";
import { writePreference } from "../../browser/preferences";
import { currentLanguage, LANGUAGES, loadLocale, nativeName, setLocale, t } from "../../i18n/locale";
import { appliedTheme, fetchTheme, themeOrDefault } from "../../themes/current";

export function LanguagePicker() {
  const wanted = useSignal<string | undefined>(undefined);
  const failed = useSignal(false);

  /**
   * Loads the theme's words and the screens' before switching,
   * so that a board in play is never replaced by a spinner.
   */
  async function change(language: string) {
    wanted.value = language;
    failed.value = false;
    writePreference("language", language);
    const loaded = await fetchTheme(themeOrDefault(appliedTheme()), language)
      .then(() => loadLocale(language))
      .catch(() => undefined);
    if (wanted.value !== language) return;
    if (loaded) setLocale(loaded);
    failed.value = !loaded;
    wanted.value = undefined;
  }

  return (
    <>
      <label class="field">
        {t("language")}
        <select
          value={wanted.value ?? currentLanguage()}
          onChange={(event) => void change(event.currentTarget.value)}
        >
          {LANGUAGES.map((language) => (
            <option value={language} lang={language}>
              {nativeName(language)}
            </option>
          ))}
        </select>
      </label>
      {wanted.value && (
        <p class="quiet" role="status">
          {t("language-loading")}
        </p>
      )}
      {failed.value && (
        <>
          <p class="failure" role="alert">
            {t("language-failed")}
          </p>
          <button class="button" onClick={() => location.reload()}>
            {t("try-again")}
          </button>
        </>
      )}
    </>
  );
}
