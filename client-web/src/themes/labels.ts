// Gives each square its name, its look and its line. What a maker has not written follows from the label
// seed, so all players see one board.
import type { Labels, PlaySnapshot, Tag } from "../generated/wire";
import { coordinateOf } from "./coordinates";
import { seeded, shuffled } from "./seeded";
import type { Theme } from "./theme";
import { caseOf, dealLines } from "./voice";

export interface Look {
  pose: number;
  scheme: number;
  mirrored: boolean;
}

interface Name {
  name: string;
  /** The name's grammatical gender. */
  gender: string;
  /** Set for a name that a maker has written. */
  isOwn?: boolean;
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
function pickNames({ names, words }: Theme, count: number, seed: number, own: readonly string[]): Name[] {
  const isFree = (name: string) =>
    !own.some((other) => other.normalize("NFKC").toLowerCase() === name.toLowerCase());
  const taken = new Map<string, number>();
  const all = Object.entries(names).flatMap(([group, members]) =>
    members
      .filter(isFree)
      .map((name) => ({ name, gender: group === "thing" ? words.gender("square") : group })),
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

type Labelled = Labels & Pick<PlaySnapshot, "tags" | "width" | "label_seed">;

/** A maker's names where they gave them, and the theme's in the other squares. */
function nameSquares(
  theme: Theme,
  { tags, label_seed, names = [], genders = [] }: Labelled,
): (Name | undefined)[] {
  const own = names.filter((name) => name !== null);
  const picked = pickNames(theme, tags.length - own.length, label_seed, own);
  return tags.map((_, cell) => {
    const name = names[cell];
    return name
      ? { name, gender: genders[cell] ?? theme.words.gender("square"), isOwn: true }
      : picked.shift();
  });
}

/** A board's title and story. The theme's story would not suit a maker's title, names or states. */
export function storyOf(theme: Theme, play: Labels & Pick<PlaySnapshot, "label_seed">) {
  const { title, opening } = caseOf(theme.voice, play.label_seed);
  const isOwn = play.title ?? play.names ?? play.states;
  return { title: play.title ?? title, story: play.story ?? (isOwn ? undefined : opening) };
}

export function labelSquares(theme: Theme, play: Labelled): Label[] {
  const names = nameSquares(theme, play);
  // The theme's lines speak of its own states.
  const lines = play.states ? [] : dealLines(theme.voice, play.label_seed);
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
