// Changes the language of whatever is on screen, and remembers the choice.
import { useSignal } from "@preact/signals";
import { remember } from "../page/remembered";
import { fetchTheme, themeOrDefault, wornTheme } from "../themes/current";
import { LANGUAGES, loadScreens, ownName, speak, spoken, t } from "../wording/language";

export function LanguagePicker() {
  const wanted = useSignal<string | undefined>(undefined);
  const failed = useSignal(false);

  /** Screens and clues change together, so that a board in play is never taken down to wait. */
  async function change(language: string) {
    wanted.value = language;
    failed.value = false;
    remember("language", language);
    const loaded = await fetchTheme(themeOrDefault(wornTheme()), language)
      .then(() => loadScreens(language))
      .catch(() => undefined);
    if (wanted.value !== language) return;
    if (loaded) speak(loaded);
    failed.value = !loaded;
    wanted.value = undefined;
  }

  return (
    <>
      <label class="field">
        {t("language")}
        <select value={wanted.value ?? spoken()} onChange={(event) => void change(event.currentTarget.value)}>
          {LANGUAGES.map((language) => (
            <option value={language} lang={language}>
              {ownName(language)}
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
