// Loads the language and a first theme, then shows the page that the address names.
import "./page/base.css";
import "./page/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { isOnline } from "./connection/client";
import { fetchCalendar } from "./editions/calendar";
import { route, watchHistory } from "./navigation/route";
import { recall } from "./page/remembered";
import { watchStatus } from "./status/status";
import { fetchTheme, themeOrDefault, wear } from "./themes/current";
import { DEFAULT_THEME } from "./themes/theme";
import { chooseLanguage, loadScreens, speak, spoken } from "./wording/language";

/** The theme that this address is most likely to need, so that its first screen is not in another. */
async function firstTheme(): Promise<string | undefined> {
  const at = route.value;
  const last = ["play", "room", "dated"].includes(at.page) ? recall("theme") : undefined;
  if (last) return last;
  const calendar = await fetchCalendar().catch(() => undefined);
  const weekly = at.page === "week" || (at.page === "dated" && at.mode === "weekly");
  return weekly ? calendar?.weekly_theme : calendar?.daily_theme;
}

watchHistory();
watchStatus(isOnline);
const language = chooseLanguage([recall("language") ?? [], navigator.languages].flat());
const [screens, theme] = await Promise.all([
  loadScreens(language),
  firstTheme()
    .then((id) => fetchTheme(themeOrDefault(id), language))
    // The page that needs the theme says that it failed, and needs some colours to say it in.
    .catch(() => fetchTheme(DEFAULT_THEME, language)),
]);
speak(screens);
wear(theme);
effect(() => void (document.documentElement.lang = spoken()));

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
