// The wrapper of the country matcher's WebAssembly: countries' names, and which country a typed text means.
import { checkForUpgrade } from "../../api/upgrade";
import init, * as matcher from "../../generated/names/names";
import wasm from "../../generated/names/names_bg.wasm?url";
import type { Country } from "../../generated/wire";
import { currentLanguage } from "../../i18n/locale";

let loading: Promise<unknown> | undefined;

/** Nothing else here works until this has resolved. */
export const loadNames = () =>
  (loading ??= init({ module_or_path: wasm }).catch((error: unknown) => {
    void checkForUpgrade();
    throw error;
  }));

export const countryName = (country: Country) => matcher.name(country, currentLanguage());

export const suggest = (text: string): Country[] => matcher.suggest(text, currentLanguage());

export const resolve = (text: string) =>
  JSON.parse(matcher.resolve(text)) as { match: Country | null; candidates: Country[]; not_in_game?: true };
