// Shows a page in a theme, in the player's language, once that has been fetched.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Waiting } from "../page/Page";
import { Problem } from "../page/Problem";
import { spoken, t } from "../wording/language";
import { fetchedTheme, fetchTheme, ThemeContext, themeOrDefault, wear } from "./current";

export function Themed({ theme: named, children }: { theme?: string; children: ComponentChildren }) {
  const [id, language] = [themeOrDefault(named), spoken()];
  const theme = fetchedTheme(id, language);
  const wanted = `${id} in ${language}`;
  const failed = useSignal<string | undefined>(undefined);
  useEffect(() => void fetchTheme(id, language).catch(() => (failed.value = wanted)), [wanted]);
  useLayoutEffect(() => theme && wear(theme), [theme]);

  if (theme) return <ThemeContext.Provider value={theme}>{children}</ThemeContext.Provider>;
  // A browser remembers a module that it failed to fetch, so the way to try again is the problem's reload.
  if (failed.value === wanted) return <Problem about="theme" cause="unreachable" />;
  return <Waiting message={t("theme-loading")} />;
}
