// Says which drawing stands for each flag, and whom to credit for it.
import { readFileSync } from "node:fs";
import { engineData } from "./table.ts";

const packaged = (path: string) => readFileSync(new URL(`../node_modules/${path}`, import.meta.url), "utf8");
const usual = (code: string) => packaged(`svg-country-flags/svg/${code}.svg`);
const fourByThree = (code: string) => packaged(`flag-icons/flags/4x3/${code}.svg`);

/** Replaces a piece of a drawing, and fails if a new release of its package has dropped that piece. */
function edit(svg: string, from: string, to: string): string {
  if (!svg.includes(from)) throw new Error(`A flag's drawing no longer has ${from}: see flags/drawings.ts.`);
  return svg.replace(from, to);
}

const EXCEPTIONS: Record<string, () => string> = {
  // The straight rays of 2023, with the field widened to 3:5.
  kg: () =>
    edit(edit(fourByThree("kg"), "0 0 640 480", "-80 0 800 480"), "M0 0h640v480H0Z", "M-80 0h800v480H-80Z"),
  // Now 4:7. Only plain bands lie at the fly, so they are cut short.
  om: () => edit(usual("om"), 'viewBox="0 0 1200 600"', 'viewBox="0 0 1050 600"'),
  // The usual drawing cannot be told from Chad's. This one shows the lighter blue, and is stretched to 2:3.
  ro: () =>
    edit(edit(fourByThree("ro"), "0 0 640 480", "0 0 720 480"), "<g ", '<g transform="scale(1.125 1)" '),
  // Green, white and black with three stars, since 2025.
  sy: () => packaged("country-flag-icons/3x2/SY.svg"),
};

/** The current design of a flag in its true proportions, by lower-case country code. */
export const drawing = (code: string): string => EXCEPTIONS[code]?.() ?? usual(code);

export const credits = (): string =>
  [
    "The flags are minified from these packages. Kyrgyzstan, Oman and Romania are refitted to their proportions.",
    "All but those named below: svg-country-flags, by Hampus Nilsson, from Wikipedia's drawings. Public domain.",
    "Kyrgyzstan and Romania: flag-icons.",
    packaged("flag-icons/LICENSE").trim(),
    "Syria: country-flag-icons.",
    packaged("country-flag-icons/LICENSE").trim(),
    "The countries' names and regions: Unicode CLDR.",
    readFileSync(engineData("cldr-licence.txt"), "utf8"),
    "The countries' official names: iso-codes, by Alastair McKinstry, Christian Perrier, Tobias Quathamer and its translators. " +
      "They are in engine/data/official-names.tsv of this game's source, under the GNU LGPL, version 2.1 or later.",
    readFileSync(engineData("iso-codes-licence.txt"), "utf8"),
  ].join("\n\n");
