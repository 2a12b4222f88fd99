// Every theme meets WCAG 2 contrast in light and dark, in its own colours and under each palette.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SETTINGS } from "../src/browser/settings";
import type { Member } from "../src/generated/wire";
import { THEMES } from "../src/themes/theme";
import { colourOf } from "../src/ui/Avatar";

const read = (file: string) => readFileSync(new URL(`../src/${file}`, import.meta.url), "utf8");
const PALETTES = read("ui/palettes.css");

const GROUNDS = ["wall", "surface", "highlight"];
/** Each colour of text, and what it is written on. */
const TEXT = {
  ink: [...GROUNDS, "plaque"],
  quiet: GROUNDS,
  accent: GROUNDS,
  "tag-ink": [...GROUNDS, "plaque"],
  "state-0-ink": GROUNDS,
  "state-1-ink": GROUNDS,
  "lit-first": GROUNDS,
  surface: ["lit-second"],
  "on-accent": ["accent"],
  "on-state": ["state-0", "state-1"],
};
/** The outlines that alone show a control or the focus. */
const OUTLINES = { focus: GROUNDS, "field-line": GROUNDS, "lit-second": GROUNDS };

/** The variables that a rule sets, ahead of any rule nested in it. */
function variables(css: string, selector: string) {
  const body = css.split(`\n${selector} {`)[1]?.split(/[{}]/)[0];
  if (!body) throw new Error(`There is no rule for ${selector}`);
  return Array.from(body.matchAll(/--([\w-]+):\s*([^;]+);/g), ([, name, value]) => [name!, value!] as const);
}

function contrastIn(theme: string, palette: string, scheme: string) {
  const values = new Map([
    ...variables(PALETTES, "html"),
    ...variables(read(`themes/${theme}/theme.css`), `[data-theme="${theme}"]`),
    ...(palette === "theme" ? [] : variables(PALETTES, `html[data-palette="${palette}"]`)),
  ]);
  function colour(name: string): string {
    const value = values.get(name)!;
    const other = /^var\(--(.+)\)$/.exec(value)?.[1];
    return other ? colour(other) : value.match(/#\w+/g)!.at(scheme === "light" ? 0 : -1)!;
  }
  return (a: string, b: string) => ratio(colour(a), colour(b));
}

function luminance(hex: string) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const part = parseInt(digits.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0);
}

function ratio(a: string, b: string) {
  const both = [a, b].map((hex) => luminance(hex) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

test("the ratio is WCAG's", () => {
  expect(ratio("#000", "#ffffff")).toBeCloseTo(21);
  expect(ratio("#767676", "#fff")).toBeCloseTo(4.54);
});

test("every seat's colour carries white text, and the first dozen differ", () => {
  const colours = Array.from({ length: 100 }, (_, seat) => colourOf({ seat } as Member));
  expect(colours.filter((colour) => !(ratio(colour, "#fff") >= 4.5))).toEqual([]);
  expect(new Set(colours.slice(0, 12)).size).toBe(12);
});

const LOOKS = THEMES.flatMap((theme) =>
  SETTINGS.palette.flatMap((palette) => ["light", "dark"].map((scheme) => [theme, palette, scheme] as const)),
);

test.each(LOOKS)("%s in %s colours, %s", (theme, palette, scheme) => {
  const contrast = contrastIn(theme, palette, scheme);
  const below = (least: number, pairs: Record<string, string[]>) =>
    Object.entries(pairs).flatMap(([colour, grounds]) =>
      grounds
        .filter((ground) => !(contrast(colour, ground) >= least))
        .map((ground) => `${colour} on ${ground}: ${contrast(colour, ground).toFixed(2)}`),
    );
  expect([
    ...below(palette === "high-contrast" ? 7 : 4.5, TEXT),
    ...below(3, OUTLINES),
    // Lightness alone tells the two states apart.
    ...below(palette === "colour-blind" ? 2 : 1, { "state-0": ["state-1"] }),
  ]).toEqual([]);
});
