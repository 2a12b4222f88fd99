// Reads three outside descriptions of flags as claims that the table can agree or disagree with.
import { join } from "node:path";
import { readTable } from "../../flags/table.ts";
import { COUNTRIES, flagOf, type Flag } from "./flag.ts";

export interface Claim {
  code: string;
  /** Words that `facts` may give. `a|b` asks for either, and `!a` for its absence. */
  claim: string;
  holds: boolean;
}

/** The bands of a flag as prose gives them, without the edging round the middle one. */
const mainBands = ({ bands, features }: Flag) =>
  features.includes("edging") && bands.length === 5 ? bands.filter((_, place) => place % 2 === 0) : bands;

/** All that the table says of a flag, a word for each fact. */
function facts(flag: Flag): string[] {
  const { direction = "", stars } = flag;
  return [
    ...flag.features,
    ...flag.colors,
    ...flag.shades,
    ...[flag.bands, mainBands(flag)].flatMap((bands) => [
      `${direction}${bands.length}`,
      `${direction}:${bands.join("-")}`,
      `bandColors:${new Set(bands).size}`,
    ]),
    ...flag.patterns.map((pattern) => `pattern:${pattern}`),
    `ratio:${flag.ratio}`,
    `stars:${stars}`,
    ...(stars > 0 ? ["stars", `starColor:${flag.star_color}`] : []),
    ...(stars > 1 ? ["manyStars"] : []),
  ];
}

function judge(code: string, claims: string[]): Claim[] {
  const known = facts(flagOf(code));
  const holds = (word: string) =>
    word.startsWith("!") ? !known.includes(word.slice(1)) : known.includes(word);
  return claims.map((claim) => ({ code, claim, holds: claim.split("|").some(holds) }));
}

type Rules = [pattern: RegExp, claims: string][];
const apply = (rules: Rules, text: string) =>
  rules.flatMap(([pattern, claims]) => (pattern.test(text) ? claims.split(" ") : []));

/** What it means to be listed under a heading, which is matched in lower case. */
const HEADINGS: Rules = [
  [/^borders/, "border"],
  [/^diagonal div/, "diagonal"],
  [/fimbriated/, "edging"],
  [/one horizontal/, "bicolorHorizontal"],
  [/three horizontal/, "h3"],
  [/four horizontal/, "h4 bandColors:4"],
  [/many horizontal/, "stripes"],
  [/^horizontal bi/, "bandColors:2"],
  [/^horizontal tri/, "bandColors:3"],
  [/one vertical/, "bicolorVertical"],
  [/three vertical/, "v3 bandColors:2"],
  [/^vertical tri/, "verticalTricolor"],
  [/— equal/, "!unequalBands"],
  [/— unequal|thick/, "unequalBands"],
  [/^(?!.*without).*band or a pile/, "hoistBand|triangle"],
  [/^one circle/, "disc|sun"],
  [/^national coat|^mobile.*emblem/, "emblem"],
  [/^quadrilateral/, "pattern:quartered"],
  [/^upright centred|^other crosses/, "cross"],
  [/^upright off/, "nordicCross"],
  [/^diagonal cross/, "saltire"],
  [/^upright and/, "cross saltire"],
  [/^sun/, "sun"],
  [/full moon/, "disc"],
  [/crescent/, "crescent"],
  [/^star|and star/, "stars"],
  [/one star|(an off-centre|a|one many-pointed) star\b/, "stars:1"],
  [/many (un)?equal stars|moon and stars|southern/, "manyStars"],
  [/^animals/, "animals"],
  [/birds|eagles/, "birds"],
  [/eagles/, "eagles"],
  [/lions/, "lions"],
  [/^plants/, "plants"],
  [/^building/, "buildings"],
  [/crown/, "crowns"],
  [/^map/, "map"],
  [/^ships/, "ships"],
  [/^tool/, "tools"],
  [/^weapon/, "weapons"],
  [/^country name|^motto|texts/, "text"],
  [/^vertical band/, "hoistBand"],
  [/^canton|star in a canton/, "canton"],
  [/^triangle|chevrons/, "triangle"],
];
/** Headings for things that the table does not record. */
const UNRECORDED = /^shape|implied circle|^human|cap \/ hat|^other symbols/;

export function wikipedia(folder: string): Claim[] {
  const rows = readTable(join(folder, "wikipedia_by_design.tsv"), ["iso2", "section", "gallery", "caption"]);
  return rows.flatMap(({ iso2, section, gallery, caption }) => {
    const heading = `${section} / ${gallery}`.toLowerCase();
    const claims = apply(HEADINGS, heading);
    if (claims.length === 0 && !UNRECORDED.test(heading)) throw new Error(`No rule reads "${heading}".`);
    const ratio = heading.startsWith("shape") ? /\b\d+:\d+(?![.\d])/.exec(caption) : null;
    return judge(iso2, ratio ? [`ratio:${ratio[0]}`] : claims);
  });
}

const COLOR = /\b(red|orange|yellow|green|blue|white|black|maroon)\b/g;
const NUMBERS = "zero one two three four five six seven eight nine".split(" ");
const count = (word: string) => (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word));

const PROSE: Rules = [
  [/uk flag/, "unionJack canton"],
  [/dannebrog/, "nordicCross"],
  [/(?<!southern |diagonal (\w+ )?)\bcross\b/, "cross|nordicCross"],
  [/diagonal (\w+ )?cross/, "saltire"],
  [/diagonal/, "diagonal|saltire"],
  [/\bedged\b.*band|band.*\bedged\b|-edged|white edges|cross outlined/, "edging"],
  [/(?<!un)equal (horizontal|vertical) (band|stripe)s/, "!unequalBands|edging"],
  [/(double|triple|half)-width|unequal|fifths/, "unequalBands"],
  [/vertical \w+ (band|stripe) (on|near) the left/, "hoistBand"],
  [/(isosceles|equilateral|a) triangle/, "triangle"],
  [/crescent|moon/, "crescent"],
  [/\bsun(burst)?\b/, "sun"],
  [/\bdisk\b/, "disc"],
  [/coat of arms|emblem/, "emblem"],
  [/motto|script|the words?\b/, "text"],
  [/silhouette/, "map"],
  [/eagle/, "eagles"],
  [/eagle|bird|parrot|crane|dove/, "birds animals"],
  [/\blion/, "lions animals"],
  [/dragon|vicuna|snake/, "animals"],
  [/sword|spear|rifle|saber|dagger|cannon|machete|trident/, "weapons"],
  [/shield(?! of david)/, "shields"],
  [/tree|leaf|branch|wreath|flower|cactus|wheat|fern|nutmeg|pomegranate/, "plants"],
  [/temple|mosque|towers/, "buildings"],
  [/\bcrown\b|tiara/, "crowns"],
  [/\bhoe\b|cogwheel/, "tools"],
  [/\bstars?\b|pentagram/, "stars"],
  [/(light|sky)[ -]blue/, "light-blue"],
  [/dark blue/, "dark-blue"],
  [/light green/, "light-green"],
];

function colorClaims(flag: Flag, text: string): string[] {
  const named: string[] = text.replace("uk flag", "red white blue").match(COLOR) ?? [];
  // The colours that follow the mention of an emblem are those of its details.
  const main = text.split(/coat of arms|emblem|shield/)[0]?.match(COLOR) ?? [];
  return [...main, ...flag.colors.filter((color) => !named.includes(color)).map((color) => `!${color}`)];
}

function bandClaims(text: string): string[] {
  const found = /^(\w+) (?:\w+ )?([hv])(?:orizontal|ertical) (?:band|stripe)s (.*)/.exec(text);
  if (!found) return [];
  const [, number = "", direction = "", rest = ""] = found;
  const total = count(number);
  const named = rest.replace(/\(.*?\)|with white edges/g, "").match(COLOR) ?? [];
  const period = rest.includes("alternating") ? 2 : total;
  return [`${direction}:${Array.from({ length: total }, (_, place) => named[place % period]).join("-")}`];
}

function starClaims(text: string): string[] {
  const plain = text.replace(/\w+-pointed,? /g, "");
  const many = new RegExp(`\\b(\\d+|${NUMBERS.join("|")}) (\\w+ )?stars`).exec(plain)?.[1];
  const color = /(red|yellow|green|blue|white|black) stars?\b/.exec(plain)?.[1];
  const lone = plain.match(/\bstars?\b/g)?.join() === "star" ? 1 : undefined;
  const number = many ? count(many) : lone;
  return [
    ...(number ? [`stars:${number}`] : []),
    ...(color ? [`starColor:${color}`] : []),
    ...(/\bstars?\b|pentagram/.test(text) ? [] : ["!stars"]),
  ];
}

export function factbook(folder: string): Claim[] {
  const rows = readTable(join(folder, "factbook_descriptions.tsv"), ["iso2", "description"]);
  return rows.flatMap(({ iso2, description }) => {
    const text = description
      .toLowerCase()
      .replace(/\bgold(en)?\b/g, "yellow")
      .replace(/saffron|copper/g, "orange")
      .replace(/aquamarine|cerulean( blue)?/g, "blue");
    return judge(iso2, [
      ...apply(PROSE, text),
      ...colorClaims(flagOf(iso2), text),
      ...bandClaims(text),
      ...starClaims(text),
    ]);
  });
}

type Difference = (other: Flag, flag: Flag, note: string) => boolean;
const has = (feature: string) => (other: Flag, flag: Flag) =>
  other.features.includes(feature) && !flag.features.includes(feature);
const lacks = (feature: string) => (other: Flag, flag: Flag) => has(feature)(flag, other);
const lightness = ({ shades }: Flag, color: string) =>
  Number(shades.includes(`light-${color}`)) - Number(shades.includes(`dark-${color}`));
const lighter = (other: Flag, flag: Flag, note: string) => {
  const color = /er (red|green|blue)/.exec(note)?.[1] ?? "";
  return lightness(other, color) > lightness(flag, color);
};

/** How the other flag of a pair is said to differ, and what the table must then show. */
const DIFFERENCES: [name: string, pattern: RegExp, shown: Difference][] = [
  ["wider", /wider(,|$)/, (other, flag) => other.aspect > flag.aspect],
  ["narrower", /narrower(,|$)/, (other, flag) => other.aspect < flag.aspect],
  ["lighter", /(light|bright)er/, lighter],
  ["darker", /darker/, (other, flag, note) => lighter(flag, other, note)],
  ["flipped", /flipped/, (other, flag) => other.bands.join() === flag.bands.toReversed().join()],
  ["bands", /\w\/\w/, (other, _, note) => note.startsWith(other.bands.join("/"))],
  ["bandWidth", /narrower \w+ band/, has("unequalBands")],
  ["bandWidth", /wider \w+ band/, lacks("unequalBands")],
  ["emblem", /with (coat|emblem)|(arms|emblem) instead/, has("emblem")],
  ["noEmblem", /no (coat|emblem)|instead of (coat|emblem)/, lacks("emblem")],
  ["text", /with (text|motto)|text instead/, has("text")],
  ["noText", /no text|instead of text/, lacks("text")],
  ["eagle", /eagle/, has("eagles")],
  [
    "starColor",
    /(red|white|green|yellow) star/,
    (other, _, note) => note.includes(`${other.star_color} star`),
  ],
  ["moreStars", /more stars|two stars|star instead/, (other, flag) => other.stars > flag.stars],
  ["fewerStars", /fewer stars|single star/, (other, flag) => other.stars < flag.stars],
  ["hoist", /\barrow|triangle/, (other, _, note) => new RegExp(`${other.hoist} (arrow|triangle)`).test(note)],
  [
    "field",
    /background|(maroon|, red)$/,
    (other, _, note) => new RegExp(`^${other.colors[0]} back|, ${other.colors[0]}$`).test(note),
  ],
];

export function lookalikes(folder: string): Claim[] {
  const column = "looks_like_and_how_the_other_differs";
  return readTable(join(folder, "lookalikes.tsv"), ["iso2", column]).flatMap((row) =>
    [...row[column].matchAll(/(\w[^(,]*) \((.*?)\)/g)].flatMap(([, name = "", note = ""]) => {
      const other = COUNTRIES.find(({ en, aliases }) => [en, ...aliases.split("|")].includes(name));
      if (!other) return [{ code: row.iso2, claim: "otherCountry", holds: false }];
      return DIFFERENCES.filter(([, pattern]) => pattern.test(note)).map(([difference, , shown]) => ({
        code: row.iso2,
        claim: `${other.code}:${difference}`,
        holds: shown(flagOf(other.code), flagOf(row.iso2), note),
      }));
    }),
  );
}
