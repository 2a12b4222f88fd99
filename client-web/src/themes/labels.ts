// Gives each square its name, its look and its line. All follow from the label seed, so all players see one board.
import type { PlaySnapshot, Tag } from "../generated/wire";
import { coordinateOf } from "./coordinates";
import { seeded, shuffled } from "./seeded";
import type { Theme } from "./theme";
import { dealLines } from "./voice";

export interface Look {
  pose: number;
  scheme: number;
  mirrored: boolean;
}

interface Name {
  name: string;
  /** The name's grammatical gender. */
  gender: string;
}

export interface Label extends Name {
  coordinate: string;
  row: number;
  column: number;
  tag: Tag;
  tagName: string;
  look: Look;
  /** What it says if it turns out to have no clue. */
  line: string;
}

/** By code point and not by locale, so that every language gives a square the same name. */
const alphabetical = (a: Name, b: Name) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1);

/**
 * Picks the squares' names, in alphabetical order. Two share an initial only once the alphabet has run out.
 */
function pickNames({ names, words }: Theme, count: number, seed: number): Name[] {
  const taken = new Map<string, number>();
  const all = Object.entries(names).flatMap(([group, members]) =>
    members.map((name) => ({ name, gender: group === "thing" ? words.gender("square") : group })),
  );
  return shuffled(all, seed)
    .map(({ name, gender }) => {
      const initial = name.charAt(0);
      const turn = taken.get(initial) ?? 0;
      taken.set(initial, turn + 1);
      return { name, gender, turn };
    })
    .sort((a, b) => a.turn - b.turn || alphabetical(a, b))
    .slice(0, count)
    .map(({ name, gender }) => ({ name, gender }))
    .sort(alphabetical);
}

export function labelSquares(
  theme: Theme,
  play: Pick<PlaySnapshot, "tags" | "width" | "label_seed">,
): Label[] {
  const names = pickNames(theme, play.tags.length, play.label_seed);
  const lines = dealLines(theme.voice, play.label_seed);
  const draw = seeded(~play.label_seed);
  // The squares of a tag take schemes and poses in turn, so that no two of them look the same.
  const turns = new Map<Tag, number>();
  return play.tags.map((tag, cell) => {
    const turn = turns.get(tag) ?? draw(theme.poses * theme.schemes);
    turns.set(tag, turn + 1);
    const coordinate = coordinateOf(cell, play.width);
    return {
      ...(names[cell] ?? { name: coordinate, gender: "" }),
      coordinate,
      row: Math.floor(cell / play.width),
      column: cell % play.width,
      tag,
      tagName: theme.words.format(`tag-${tag}.label`),
      look: { pose: turn % theme.poses, scheme: turn % theme.schemes, mirrored: draw(2) === 1 },
      line: lines[cell] ?? "",
    };
  });
}
