// The guess field's autocomplete. Enter guesses only the highlighted country, so highlighting is cautious.
import type { Country } from "../../generated/wire";
import { resolve, suggest } from "./country-names";

export interface Suggestions {
  countries: Country[];
  highlighted?: Country;
  /** Why Enter made no guess. */
  doubt?: "empty" | "unknown" | "not_in_game" | "near" | "several";
}

/**
 * Only a whole name is highlighted while typing:
 * "ch" is a country's code, but more likely the start of another's name.
 */
export function whileTyping(text: string): Suggestions {
  const countries = suggest(text);
  const { match } = resolve(text);
  return { countries, highlighted: match === countries[0] ? match : undefined };
}

/** For Enter with nothing highlighted. A lone candidate is highlighted, for a second Enter to take. */
export function onSubmit(text: string): Suggestions {
  if (text.trim() === "") return { countries: [], doubt: "empty" };
  const { match, candidates, not_in_game } = resolve(text);
  if (not_in_game) return { countries: [], doubt: "not_in_game" };
  const nearest = match ? [match] : candidates;
  const countries = match || nearest.length === 0 ? [...new Set([...nearest, ...suggest(text)])] : nearest;
  if (nearest.length === 1) return { countries, highlighted: nearest[0], doubt: "near" };
  return { countries, doubt: countries.length > 0 ? "several" : "unknown" };
}

/** Moves the highlight down or up, wrapping at the ends. */
export function moveHighlight({ countries, highlighted, doubt }: Suggestions, step: 1 | -1): Suggestions {
  const from = highlighted === undefined ? Math.min(0, -step) : countries.indexOf(highlighted);
  const kept = doubt === "near" ? undefined : doubt;
  return { countries, highlighted: countries.at((from + step) % countries.length), doubt: kept };
}
