// Suggests the forms of an adjective by its language's regular endings. The maker can correct each.
import type { StateWord } from "../../generated/wire";

export const INFLECTED = ["feminine", "plural", "feminine_plural"] as const;

/** Endings with what replaces them. The first that matches is used. */
type Endings = [RegExp, string][];

// prettier-ignore
const RULES: Record<string, { feminine: Endings; plural: Endings }> = {
  es: {
    feminine: [[/o$/, "a"], [/ón$/, "ona"], [/és$/, "esa"], [/dor$/, "dora"]],
    plural: [[/z$/, "ces"], [/ón$/, "ones"], [/és$/, "eses"], [/[aeiouáé]$/, "$&s"], [/.$/, "$&es"]],
  },
  pt: {
    feminine: [[/ão$/, "ona"], [/o$/, "a"], [/ês$/, "esa"], [/dor$/, "dora"]],
    plural: [[/ão$/, "ões"], [/ês$/, "eses"], [/m$/, "ns"], [/el$/, "eis"], [/il$/, "is"], [/l$/, "is"], [/[rz]$/, "$&es"], [/[^s]$/, "$&s"]],
  },
};

function inflect(word: string, endings: Endings): string {
  const rule = endings.find(([ending]) => ending.test(word));
  return rule ? word.replace(...rule) : word;
}

/** Only `word` itself, in a language whose adjectives do not change. */
export function inflections(language: string, word: string): StateWord {
  const rules = RULES[language];
  if (!rules) return { word };
  const feminine = inflect(word.trim(), rules.feminine);
  return {
    word,
    feminine,
    plural: inflect(word.trim(), rules.plural),
    feminine_plural: inflect(feminine, rules.plural),
  };
}
