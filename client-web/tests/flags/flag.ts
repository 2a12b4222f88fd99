// The engine's table of flags, parsed.
import { engineData, readTable } from "../../flags/table.ts";

const words = (cell: string) => (cell === "-" ? [] : cell.split(" "));

export const FLAGS = readTable(engineData("flags.tsv"), [
  "code",
  "colors",
  "dominant",
  "patterns",
  "bands",
  "hoist",
  "stars",
  "star_color",
  "ratio",
  "shades",
  "features",
]).map((row) => {
  const [direction, ...bands] = words(row.bands);
  const [height = NaN, width = NaN] = row.ratio.split(":").map(Number);
  return {
    ...row,
    colors: words(row.colors),
    patterns: words(row.patterns),
    direction,
    bands,
    stars: Number(row.stars),
    /** Width over height; not a number for a flag that is no rectangle. */
    aspect: width / height,
    shades: words(row.shades),
    features: words(row.features),
  };
});

export type Flag = (typeof FLAGS)[number];

export function flagOf(code: string): Flag {
  const flag = FLAGS.find((flag) => flag.code === code);
  if (!flag) throw new Error(`There is no flag ${code}.`);
  return flag;
}

export const COUNTRIES = readTable(engineData("countries.tsv"), ["code", "en", "pt", "es", "aliases"]);
