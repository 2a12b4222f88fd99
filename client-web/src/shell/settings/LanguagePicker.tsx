// Chooses the language, and remembers the choice.
import { writePreference } from "../../browser/preferences";
import { currentLanguage, LANGUAGES, nativeName, t } from "../../i18n/locale";
import { languageFailed, switchLanguage, wantedLanguage } from "./language";

function change(language: string) {
  writePreference("language", language);
  void switchLanguage(language);
}

export function LanguagePicker() {
  return (
    <>
      <label class="field">
        {t("language")}
        <select
          value={wantedLanguage.value ?? currentLanguage()}
          onChange={(event) => change(event.currentTarget.value)}
        >
          {LANGUAGES.map((language) => (
            <option value={language} lang={language}>
              {nativeName(language)}
            </option>
          ))}
        </select>
      </label>
      {wantedLanguage.value && (
        <p class="quiet" role="status">
          {t("language-loading")}
        </p>
      )}
      {languageFailed.value && (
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
