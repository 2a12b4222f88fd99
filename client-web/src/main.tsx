// Loads the language and the theme, then shows the page that the address names.
import "./page/base.css";
import "./page/controls.css";
import { render } from "preact";
import { App } from "./App";
import { watchHistory } from "./navigation/route";
import { ThemeContext, wear } from "./themes/current";
import { DEFAULT_THEME, loadTheme } from "./themes/theme";
import { chooseLanguage, speak } from "./wording/language";

const language = chooseLanguage(navigator.languages);
const [theme] = await Promise.all([loadTheme(DEFAULT_THEME, language), speak(language)]);
document.documentElement.lang = language;
wear(theme);
watchHistory();

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(
  <ThemeContext.Provider value={theme}>
    <App />
  </ThemeContext.Provider>,
  root,
);
