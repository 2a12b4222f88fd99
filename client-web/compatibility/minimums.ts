// The oldest browsers that the client works in. They are set in package.json, where the linters look too.
import manifest from "../package.json" with { type: "json" };

export type Browser = "safari" | "ios_saf" | "chrome" | "firefox";

export const MINIMUMS = Object.fromEntries(
  manifest.browserslist.map((query) => query.split(" >= ")),
) as Record<Browser, string>;

/** As Vite's `build.target` spells them. It lowers the syntax of scripts and of styles to what they all read. */
export const BUILD_TARGETS = Object.entries(MINIMUMS).map(
  ([browser, version]) => browser.replace("_saf", "") + version,
);
