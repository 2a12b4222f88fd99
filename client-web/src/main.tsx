// Loads the language and a first theme, then shows the page that the address names.
import "./page/base.css";
import "./page/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { isOnline } from "./connection/client";
import { fetchCalendar } from "./editions/calendar";
import { watchScreens } from "./navigation/focus";
import { route, watchHistory } from "./navigation/route";
import { Guarded } from "./page/Guarded";
import { recall } from "./page/remembered";
import { Unstarted } from "./page/Unstarted";
import { matchWindowColour } from "./page/window-colour";
import { watchSettings } from "./settings/settings";
import { watchStatus } from "./status/status";
import { fetchTheme, themeOrDefault, wear } from "./themes/current";
import { DEFAULT_THEME, type Theme } from "./themes/theme";
import { watchUpgrades } from "./upgrade/upgrade";
import { chooseLanguage, loadScreens, speak, spoken } from "./wording/language";
import type { Phrasebook } from "./wording/phrasebook";

/** The theme that this address is most likely to need, so that its first screen is not in another. */
async function firstTheme(): Promise<string | undefined> {
  const at = route.value;
  const last = ["play", "room", "dated"].includes(at.page) ? recall("theme") : undefined;
  if (last) return last;
  const calendar = await fetchCalendar().catch(() => undefined);
  const weekly = at.page === "week" || (at.page === "dated" && at.mode === "weekly");
  return weekly ? calendar?.weekly_theme : calendar?.daily_theme;
}

function show([screens, theme]: [Phrasebook, Theme]) {
  speak(screens);
  wear(theme);
  matchWindowColour();
  effect(() => void (document.documentElement.lang = spoken()));
  root.replaceChildren();
  render(
    <Guarded>
      <App />
    </Guarded>,
    root,
  );
}

function giveUp() {
  document.documentElement.lang = language;
  root.replaceChildren();
  render(<Unstarted language={language} />, root);
}

watchSettings();
watchHistory();
watchScreens();
watchUpgrades();
watchStatus(isOnline);
const root = document.getElementById("app") ?? document.body;
const language = chooseLanguage([recall("language") ?? [], navigator.languages].flat());
Promise.all([
  loadScreens(language),
  firstTheme()
    .then((id) => fetchTheme(themeOrDefault(id), language))
    // The page that needs the theme says that it failed, and needs some colours to say it in.
    .catch(() => fetchTheme(DEFAULT_THEME, language)),
]).then(show, giveUp);
