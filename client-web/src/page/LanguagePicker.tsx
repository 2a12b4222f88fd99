// Changes the language of whatever is on screen, and remembers the choice.
import { useSignal } from "@preact/signals";
import { fetchTheme, themeOrDefault, wornTheme } from "../themes/current";
import { LANGUAGES, loadScreens, ownName, speak, spoken, t } from "../wording/language";
import { remember } from "./remembered";

export function LanguagePicker() {
  const wanted = useSignal<string | undefined>(undefined);
  const failed = useSignal(false);

  /** Screens and clues change together, so that a board in play is never taken down to wait. */
  async function change(language: string) {
    wanted.value = language;
    failed.value = false;
    remember("language", language);
    const loads = [loadScreens(language), fetchTheme(themeOrDefault(wornTheme()), language)] as const;
    const loaded = await Promise.all(loads).catch(() => undefined);
    if (wanted.value !== language) return;
    if (loaded) speak(loaded[0]);
    failed.value = !loaded;
    wanted.value = undefined;
  }

  const shown = wanted.value ?? spoken();
  return (
    <div class="language">
      <span aria-hidden="true">
        {wanted.value ? (
          <span class="spinner" />
        ) : (
          <svg viewBox="0 0 20 20">
            <circle cx="10" cy="10" r="8" />
            <ellipse cx="10" cy="10" rx="3.5" ry="8" />
            <path d="M2 10h16" />
          </svg>
        )}
        {shown.toUpperCase()}
      </span>
      <select
        aria-label={t("language")}
        value={shown}
        onChange={(event) => void change(event.currentTarget.value)}
      >
        {LANGUAGES.map((language) => (
          <option value={language} lang={language}>
            {ownName(language)}
          </option>
        ))}
      </select>
      {failed.value && (
        <div class="banner-slot" role="alert">
          <p class="banner">
            {t("language-failed")}
            <button onClick={() => location.reload()}>{t("try-again")}</button>
            <button onClick={() => (failed.value = false)}>{t("dismiss")}</button>
          </p>
        </div>
      )}
    </div>
  );
}
