// The words under a tile's picture. A maker's name can be far longer than a theme's, so its type is sized to fit.
import { useMemo } from "preact/hooks";
import { lettersOf } from "../../../i18n/letters";
import type { Label } from "../../../themes/labels";

/** Generous widths in ems, since the fonts are the device's own. The first that matches counts. */
const WIDTHS: [RegExp, number][] = [
  [/^[ijlI.,'’ ]/, 0.36],
  [/^[frt-]/, 0.48],
  [/^[mwMWÆŒжмфшщыюЖМФШЩЫЮ@]/, 1.12],
  [/^\p{Lu}/u, 0.85],
  [/^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}\d]/u, 0.68],
  [/^\p{L}/u, 1.05],
];
const WIDEST = 1.35;

function emsOf(text: string): number {
  return lettersOf(text).reduce(
    (sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? WIDEST),
    0,
  );
}

/** The width of the longer line, if the name is broken at its best space or hyphen. */
function lineEms(name: string): number {
  const breaks = Array.from(name.matchAll(/[ -]/g), ({ index }) => index + 1);
  const widths = breaks.map((at) => Math.max(emsOf(name.slice(0, at).trimEnd()), emsOf(name.slice(at))));
  return Math.min(emsOf(name), ...widths);
}

/** If one word has to break, it does so in the middle. */
function breakable(name: string) {
  if (/[ -]/.test(name)) return name;
  const letters = lettersOf(name);
  const half = Math.ceil(letters.length / 2);
  return [letters.slice(0, half).join(""), <wbr />, letters.slice(half).join("")];
}

export function Plaque({ name, tagName, isOwn }: Pick<Label, "name" | "tagName" | "isOwn">) {
  const fit = useMemo(
    () =>
      isOwn
        ? { text: breakable(name), style: { "--line-ems": lineEms(name), "--all-ems": emsOf(name) } }
        : undefined,
    [name, isOwn],
  );
  return (
    <div class="tile-plaque" data-fitted={fit && true} style={fit?.style}>
      <b dir="auto">{fit?.text ?? name}</b> <span>{tagName}</span>
    </div>
  );
}
