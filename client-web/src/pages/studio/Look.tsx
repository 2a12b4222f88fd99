// The studio's choice of art, size and level.
import { useEffect } from "preact/hooks";
import { sizeName } from "../../games/deduction/state/size";
import { LEVELS } from "../../games/deduction/view/BoardForm";
import { currentLanguage, t } from "../../i18n/locale";
import { fetchedTheme, fetchTheme } from "../../themes/current";
import { useThemeTitles } from "../../themes/titles";
import { Chips } from "../../ui/Choices";
import { sizeOf, SIZES, type Editing } from "./draft";

/** One picture of a theme that need not be the page's own, whose sprite sheet alone is in the document. */
function Sample({ id }: { id: string }) {
  const language = currentLanguage();
  useEffect(() => void fetchTheme(id, language).catch(() => undefined), [id, language]);
  const art = fetchedTheme(id, language)?.art;
  // The sheet is one of the client's own files.
  const sheet = art && { __html: art };
  return (
    <span class="theme-sample" data-theme={id} aria-hidden="true">
      <span class="unseen" dangerouslySetInnerHTML={sheet || undefined} />
      <svg class="picture" data-scheme="0">
        {sheet && <use href={`#${id}-tag-0-0`} />}
      </svg>
    </span>
  );
}

export function Look({ draft, onChange }: Editing) {
  const titles = useThemeTitles();
  const size = sizeOf(draft);
  return (
    <section class="card look">
      <h2>{t("look")}</h2>
      <div class="themes">
        <Chips
          label={t("choose-theme")}
          values={[...titles.keys()]}
          chosen={draft.theme}
          word={(id) => (
            <>
              <Sample id={id} />
              {titles.get(id)}
            </>
          )}
          onChoose={(theme) => onChange({ ...draft, theme })}
        />
      </div>
      <h3>{t("choose-size")}</h3>
      <div class="sizes">
        <Chips
          label={t("choose-size")}
          values={SIZES.includes(size) ? SIZES : [...SIZES, size]}
          chosen={size}
          word={sizeName}
          onChoose={(size) => onChange({ ...draft, size })}
        />
      </div>
      <h3>{t("level-named", { level: draft.level })}</h3>
      <Chips
        label={t("choose-level")}
        values={LEVELS}
        chosen={draft.level}
        word={String}
        onChoose={(level) => onChange({ ...draft, level })}
      />
    </section>
  );
}
