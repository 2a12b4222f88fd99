// Looks features up in MDN's compatibility data.
import type { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import data from "@mdn/browser-compat-data/forLegacyNode";
import { MINIMUMS } from "../../compatibility/minimums";

const OLDEST = [
  ["safari", MINIMUMS.safari],
  ["safari_ios", MINIMUMS.ios_saf],
  ["chrome", MINIMUMS.chrome],
  ["chrome_android", MINIMUMS.chrome],
  ["firefox", MINIMUMS.firefox],
  ["firefox_android", MINIMUMS.firefox],
] as const;

/** A feature is named by its path in the data, such as `css.properties.gap`. */
const statementOf = (feature: string) =>
  feature.split(".").reduce<Identifier | undefined>((node, key) => node?.[key], data as never)?.__compat;

export const isKnown = (feature: string) => statementOf(feature) !== undefined;

/** False for "preview", and for no version. */
const isAtMost = (version: string | false | undefined, limit: string) =>
  parseFloat(String(version).replace("≤", "")) <= parseFloat(limit);

/** Whether one of the oldest browsers lacks it, under its standard name. */
export function isTooNew(feature: string): boolean {
  const support = statementOf(feature)?.support;
  if (!support) return false;
  return OLDEST.some(([browser, oldest]) => {
    const works = (way: SimpleSupportStatement) =>
      isAtMost(way.version_added, oldest) &&
      !isAtMost(way.version_removed, oldest) &&
      !way.flags &&
      !way.alternative_name &&
      !way.prefix;
    return ![support[browser] ?? []].flat().some(works);
  });
}
