// The current theme: its context, the cache of loaded themes, and applying one to the document.
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { writePreference } from "../browser/preferences";
import { DEFAULT_THEME, loadTheme, THEMES, type Theme } from "./theme";

export const ThemeContext = createContext<Theme | undefined>(undefined);

const fetched = signal<readonly Theme[]>([]);

export function useTheme(): Theme {
  const theme = useContext(ThemeContext);
  if (!theme) throw new Error("No theme has been provided");
  return theme;
}

/**
 * Falls back to the default, since a board can outlive its theme, and a server can be newer than this page.
 */
export const themeOrDefault = (id?: string | null) => THEMES.find((theme) => theme === id) ?? DEFAULT_THEME;

export const fetchedTheme = (id: string, language: string) =>
  fetched.value.find((theme) => theme.id === id && theme.words.language === language);

export async function fetchTheme(id: string, language: string): Promise<Theme> {
  const theme = fetchedTheme(id, language) ?? (await loadTheme(id, language));
  if (!fetchedTheme(id, language)) fetched.value = [...fetched.value, theme];
  return theme;
}

export const appliedTheme = () => document.documentElement.dataset.theme;

/**
 * Sets the document's theme. Its SVG sprite sheet is inlined,
 * so that a tile drawn while offline has nothing to fetch.
 */
export function applyTheme({ id, art }: Theme) {
  if (id === appliedTheme()) return;
  document.documentElement.dataset.theme = id;
  writePreference("theme", id);
  const sheet = new DOMParser().parseFromString(art, "image/svg+xml").documentElement;
  sheet.id = "artwork";
  sheet.setAttribute("aria-hidden", "true");
  document.getElementById(sheet.id)?.remove();
  document.body.append(sheet);
}
