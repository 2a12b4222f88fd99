// The game's entry point: loads the language and a first theme, then renders the app.
import "./ui/base.css";
import "./ui/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { fetchCalendar } from "./api/calendar";
import { client, isOnline } from "./api/client";
import { watchSession } from "./api/session";
import { watchStatus } from "./api/status";
import { watchUpgrades } from "./api/upgrade";
import { App } from "./App";
import { focusNewHeadings } from "./browser/focus";
import { loadInProgress } from "./browser/in-progress";
import { readPreference } from "./browser/preferences";
import { route, watchHistory } from "./browser/route";
import { watchSettings } from "./browser/settings";
import { onStorageChange } from "./browser/storage";
import { matchWindowColour } from "./browser/window-colour";
import { GAMES } from "./games/registry";
import { currentLanguage, loadLocale, negotiateLanguage, setLocale } from "./i18n/locale";
import type { MessageBundle } from "./i18n/message-bundle";
import { BootError } from "./shell/BootError";
import { TRANSLATED_ACTIONS } from "./shell/controls/Failure";
import { ErrorBoundary } from "./shell/ErrorBoundary";
import { Overlay } from "./shell/Overlay";
import { SessionGate } from "./shell/SessionGate";
import { watchLanguage } from "./shell/settings/language";
import { applyTheme, fetchTheme, themeOrDefault } from "./themes/current";
import { DEFAULT_THEME, type Theme } from "./themes/theme";
import { ActionWordingContext } from "./ui/ActionButton";
import { shieldDoubleTaps } from "./ui/double-tap";

/** The theme that this route most likely needs, so that the first screen does not flash another. */
async function firstTheme(): Promise<string | undefined> {
  const at = route.value;
  const last = ["play", "room", "dated"].includes(at.page) ? readPreference("theme") : undefined;
  if (last) return last;
  const calendar = await fetchCalendar().catch(() => undefined);
  const weekly = at.page === "week" || (at.page === "dated" && at.mode === "weekly");
  return weekly ? calendar?.weekly_theme : calendar?.daily_theme;
}

function show(root: HTMLElement, messages: MessageBundle, theme: Theme) {
  setLocale(messages);
  applyTheme(theme);
  matchWindowColour();
  watchLanguage();
  effect(() => void (document.documentElement.lang = currentLanguage()));
  root.replaceChildren();
  render(
    <ActionWordingContext.Provider value={TRANSLATED_ACTIONS}>
      <ErrorBoundary>
        <SessionGate>
          <App />
          <Overlay />
        </SessionGate>
      </ErrorBoundary>
    </ActionWordingContext.Provider>,
    root,
  );
}

function showBootError(root: HTMLElement, language: string) {
  document.documentElement.lang = language;
  root.replaceChildren();
  render(<BootError language={language} />, root);
}

function start(root: HTMLElement) {
  watchSettings();
  watchHistory();
  loadInProgress();
  onStorageChange(loadInProgress);
  focusNewHeadings();
  shieldDoubleTaps();
  watchUpgrades();
  watchSession();
  watchStatus(isOnline);
  client.subscribe((connected) => {
    if (!connected) return;
    for (const game of Object.values(GAMES)) game.onConnect(connected);
  });
  const language = negotiateLanguage([readPreference("language") ?? [], navigator.languages].flat());
  Promise.all([
    loadLocale(language),
    firstTheme()
      .then((id) => fetchTheme(themeOrDefault(id), language))
      // Fall back to the default, so that the page has colours in which to report the failure.
      .catch(() => fetchTheme(DEFAULT_THEME, language)),
  ]).then(
    ([messages, theme]) => show(root, messages, theme),
    () => showBootError(root, language),
  );
}

// In a browser that is too old, compatibility/too-old.js has put a notice in its place.
const root = document.getElementById("app");
if (root) start(root);
