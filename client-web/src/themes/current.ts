// The theme that the page is wearing.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Theme } from "./theme";

export const ThemeContext = createContext<Theme | undefined>(undefined);

export function useTheme(): Theme {
  const theme = useContext(ThemeContext);
  if (!theme) throw new Error("No theme has been provided");
  return theme;
}

/** The artwork joins the document itself, so that a tile drawn while offline has nothing to fetch. */
export function wear({ id, art }: Theme) {
  document.documentElement.dataset.theme = id;
  const sheet = new DOMParser().parseFromString(art, "image/svg+xml").documentElement;
  sheet.id = "artwork";
  sheet.setAttribute("aria-hidden", "true");
  document.getElementById(sheet.id)?.remove();
  document.body.append(sheet);
}
