// Loads a theme in the player's language, or in that of a board with words of its own, applies it to the document, and provides it to its children.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { loadFailureCause } from "../api/upgrade";
import type { StateWords } from "../generated/wire";
import { currentLanguage, LANGUAGES, t } from "../i18n/locale";
import { applyTheme, fetchedTheme, fetchTheme, ThemeContext, themeOrDefault } from "../themes/current";
import { withOwnStates } from "../themes/own-states";
import { Loading } from "../ui/Loading";
import { Failure } from "./controls/Failure";
import { LoadingPage } from "./Page";
import { Problem } from "./Problem";

interface Props {
  theme?: string;
  /** A maker's words for the two states. */
  states?: StateWords;
  /** Whether this is a part of a page, and not a whole one. */
  inPage?: boolean;
  children: ComponentChildren;
}

export function Themed({ theme: named, states, inPage, children }: Props) {
  const id = themeOrDefault(named);
  const language = LANGUAGES.find((known) => known === states?.language) ?? currentLanguage();
  const fetched = fetchedTheme(id, language);
  const theme = useMemo(
    () => (fetched && states ? withOwnStates(fetched, states) : fetched),
    [fetched, JSON.stringify(states)],
  );
  const wanted = `${id} in ${language}`;
  const failed = useSignal<string | undefined>(undefined);
  useEffect(() => void fetchTheme(id, language).catch(() => (failed.value = wanted)), [wanted]);
  useLayoutEffect(() => theme && applyTheme(theme), [theme]);

  if (theme) return <ThemeContext.Provider value={theme}>{children}</ThemeContext.Provider>;
  if (inPage && failed.value !== wanted) return <Loading message={t("theme-loading")} />;
  if (inPage)
    return (
      <div class="card narrow">
        <Failure about="theme" cause={loadFailureCause()} />
        <button class="button primary" onClick={() => location.reload()}>
          {t("try-again")}
        </button>
      </div>
    );
  // A browser caches a failed module import, so the only retry is the error page's reload.
  if (failed.value === wanted) return <Problem about="theme" cause={loadFailureCause()} />;
  return <LoadingPage message={t("theme-loading")} />;
}
