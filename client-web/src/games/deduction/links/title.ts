// What a list calls a link's board.
import { useEffect } from "preact/hooks";
import type { LinkSummary } from "../../../generated/wire";
import { currentLanguage, t } from "../../../i18n/locale";
import { fetchedTheme, fetchTheme, themeOrDefault } from "../../../themes/current";
import { caseOf } from "../../../themes/voice";

export const factsOf = ({ level, size }: Pick<LinkSummary, "level" | "size">) =>
  `${t("level-named", { level })} · ${size.replace("x", "\u00a0×\u00a0")}`;

/** Gives each board the title that its players see. One that is its theme's comes once that theme has. */
export function useTitles(links: readonly LinkSummary[] = []): (link: LinkSummary) => string {
  const language = currentLanguage();
  const themes = [...new Set(links.flatMap(({ title, theme }) => (title ? [] : themeOrDefault(theme))))];
  useEffect(() => {
    for (const id of themes) fetchTheme(id, language).catch(() => undefined);
  }, [themes.join(), language]);
  return ({ title, theme, label_seed }) => {
    const voice = fetchedTheme(themeOrDefault(theme), language)?.voice;
    return title ?? (voice ? caseOf(voice, label_seed).title : t("heading-shared"));
  };
}
