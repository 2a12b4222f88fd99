// The fields for a maker's own words for the two states, with the forms that their language inflects.
import { STATES } from "../../games/deduction/state/squares";
import type { State, StateWord, StateWords } from "../../generated/wire";
import { currentLanguage, languageName, t } from "../../i18n/locale";
import type { Editing } from "./draft";
import { INFLECTED, inflections } from "./inflections";

export function StateWordsFields({ draft, onChange }: Editing) {
  const { language, words }: StateWords = draft.states ?? {
    language: currentLanguage(),
    words: [{ word: "" }, { word: "" }],
  };
  function change(state: State, word: StateWord) {
    const changed: StateWords["words"] = state === 0 ? [word, words[1]] : [words[0], word];
    onChange({
      ...draft,
      states: changed.some(({ word }) => word.trim()) ? { language, words: changed } : undefined,
    });
  }
  return (
    <div class="stack">
      <p class="quiet">{t("states.about", { language: languageName(language) })}</p>
      <div class="pair">
        {STATES.map((state) => (
          <div class="stack">
            <label class="field">
              {t(`states.word-${state}`)}
              <input
                autocapitalize="none"
                placeholder={t(`states.example-${state}`)}
                value={words[state].word}
                onInput={(event) => change(state, inflections(language, event.currentTarget.value))}
              />
            </label>
            {INFLECTED.filter((form) => form in inflections(language, "")).map((form) => (
              <label class="field">
                {t(`states.${form}`)}
                <input
                  autocapitalize="none"
                  value={words[state][form] ?? ""}
                  onInput={(event) => change(state, { ...words[state], [form]: event.currentTarget.value })}
                />
              </label>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
