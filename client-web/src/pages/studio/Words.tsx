// The studio's title and story, each square's line and gender, and the words for the two states.
import type { Gender } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { coordinateOf } from "../../themes/coordinates";
import { squaresOf, widthOf, withSquare, type Editing } from "./draft";
import { StateWordsFields } from "./StateWordsFields";

const GENDERS: Gender[] = ["feminine", "masculine"];

export function Words({ draft, onChange }: Editing) {
  return (
    <section class="card">
      <h2>{t("words")}</h2>
      <label class="field">
        {t("words.title")}
        <input
          dir="auto"
          value={draft.title}
          onInput={(event) => onChange({ ...draft, title: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        {t("words.story")}
        <textarea
          rows={3}
          dir="auto"
          value={draft.story}
          onInput={(event) => onChange({ ...draft, story: event.currentTarget.value })}
        />
      </label>
      <details>
        <summary>{t("lines")}</summary>
        <Lines draft={draft} onChange={onChange} />
      </details>
      <details>
        <summary>{t("states")}</summary>
        <StateWordsFields draft={draft} onChange={onChange} />
      </details>
    </section>
  );
}

function Lines({ draft, onChange }: Editing) {
  const width = widthOf(draft);
  return (
    <div class="stack">
      <p class="quiet">{t("lines.about")}</p>
      {squaresOf(draft).map(({ name, gender, line = "" }, cell) => (
        <div class="joined">
          <label class="field">
            {t("lines.of", { name: name ?? coordinateOf(cell, width) })}
            <input
              dir="auto"
              value={line}
              onInput={(event) => onChange(withSquare(draft, cell, { line: event.currentTarget.value }))}
            />
          </label>
          {name && (
            <label class="field">
              <select
                aria-label={t("gender", { name })}
                value={gender ?? ""}
                onChange={({ currentTarget: { value } }) =>
                  onChange(withSquare(draft, cell, { gender: GENDERS.find((each) => each === value) }))
                }
              >
                <option value="">{t("gender.unset")}</option>
                {GENDERS.map((each) => (
                  <option value={each}>{t(`gender.${each}`)}</option>
                ))}
              </select>
            </label>
          )}
        </div>
      ))}
    </div>
  );
}
