// The sentences where grammar is hardest, pinned in each language.
import { describe, expect, test } from "vitest";
import { ClueWriter } from "../src/games/deduction/wording/clue-writer";
import { stripMarks } from "../src/games/deduction/wording/marks";
import type { Amount, Selector, Statement } from "../src/generated/wire";
import { loadMessages } from "../src/i18n/locale";
import { MessageBundle } from "../src/i18n/message-bundle";

const noun = (id: string, one: string, other: string, gender?: string) => `
${id} = { $number ->
    [one] ${one}
   *[other] ${other}
  }${gender ? `\n  .gender = ${gender}` : ""}`;

const adjective = (id: string, stem: string) => `
${id} = ${stem}{ $gender ->
    [feminine] a
   *[masculine] o
  }{ $number ->
    [one] {""}
   *[other] s
  }`;

/** A theme whose word for a square is feminine, with a masculine tag and a feminine one. */
const THEME = {
  en: [
    "-whole-board = in the whole wood",
    noun("square", "creature", "creatures"),
    noun("tag-0", "cat", "cats"),
    noun("tag-1", "owl", "owls"),
    "state-0 = honest\n  .article = an",
    "state-1 = evil",
  ],
  pt: [
    "-whole-board = no bosque inteiro",
    noun("square", "criatura", "criaturas", "feminine"),
    noun("tag-0", "gato", "gatos", "masculine"),
    noun("tag-1", "coruja", "corujas", "feminine"),
    adjective("state-0", "honest"),
    adjective("state-1", "malvad"),
  ],
  es: [
    "-whole-board = en todo el bosque",
    noun("square", "criatura", "criaturas", "feminine"),
    noun("tag-0", "gato", "gatos", "masculine"),
    noun("tag-1", "lechuza", "lechuzas", "feminine"),
    adjective("state-0", "honest"),
    adjective("state-1", "malvad"),
  ],
};

const LABELS = [
  { name: "Ada", gender: "feminine", row: 0, column: 0 },
  { name: "Bruno", gender: "masculine", row: 0, column: 1 },
  { name: "Hilda", gender: "feminine", row: 0, column: 2 },
  { name: "Igor", gender: "masculine", row: 1, column: 0 },
];

const row: Selector = { kind: "row", row: 0 };
const edge: Selector = { kind: "edge" };
const cats: Selector = { kind: "tag", tag: 0 };
const owls: Selector = { kind: "tag", tag: 1 };
const around = (cell: number): Selector => ({ kind: "neighbours", cell });
const adjacent = (cell: number): Selector => ({ kind: "adjacent", cell });
const one: Amount = { kind: "exactly", n: 1 };
const state = 1;

const CASES: [Statement, Record<keyof typeof THEME, string>][] = [
  [
    { kind: "count", set: cats, state, amount: { kind: "none" } },
    { en: "No cat is evil.", pt: "Nenhum gato é malvado.", es: "Ningún gato es malvado." },
  ],
  [
    { kind: "count", set: { kind: "between", a: 0, b: 2 }, state, amount: { kind: "none" } },
    {
      en: "No creature between Ada and Hilda is evil.",
      pt: "Nenhuma criatura entre Ada e Hilda é malvada.",
      es: "Ninguna criatura entre Ada e Hilda es malvada.",
    },
  ],
  [
    { kind: "count", set: { kind: "side", cell: 1, direction: "down" }, state, amount: { kind: "all" } },
    {
      en: "Every creature below Bruno in column B is evil.",
      pt: "Todas as criaturas abaixo de Bruno na coluna B são malvadas.",
      es: "Todas las criaturas debajo de Bruno en la columna B son malvadas.",
    },
  ],
  [
    { kind: "count", set: { kind: "square", cell: 1 }, state, amount: { kind: "all" } },
    { en: "Bruno is evil.", pt: "Bruno é malvado.", es: "Bruno es malvado." },
  ],
  [
    { kind: "overlap", a: around(0), b: cats, state, amount: { kind: "at_least", n: 2 } },
    {
      en: "At least 2 cats neighbouring Ada are evil.",
      pt: "Pelo menos 2 gatos vizinhos de Ada são malvados.",
      es: "Al menos 2 gatos vecinos de Ada son malvados.",
    },
  ],
  [
    { kind: "overlap", a: adjacent(0), b: row, state, amount: { kind: "odd" } },
    {
      en: "An odd number of creatures in row 1 that share a side with Ada are evil.",
      pt: "Dentre as criaturas na linha 1 que compartilham um lado com Ada, há um número ímpar de malvadas.",
      es: "De las criaturas en la fila 1 que comparten un lado con Ada, hay un número impar de malvadas.",
    },
  ],
  [
    { kind: "overlap", a: adjacent(1), b: adjacent(3), state, amount: one },
    {
      en: "Exactly 1 creature sharing a side with Bruno and a side with Igor is evil.",
      pt: "Exatamente 1 criatura que compartilha um lado com Bruno e outro com Igor é malvada.",
      es: "Exactamente 1 criatura que comparte un lado con Bruno y otro con Igor es malvada.",
    },
  ],
  [
    { kind: "overlap", a: around(0), b: around(3), state, amount: one },
    {
      en: "Exactly 1 neighbour common to Ada and Igor is evil.",
      pt: "Exatamente 1 criatura vizinha ao mesmo tempo de Ada e de Igor é malvada.",
      es: "Exactamente 1 criatura vecina a la vez de Ada y de Igor es malvada.",
    },
  ],
  [
    { kind: "beside", set: cats, direction: "up", state: 0, amount: one },
    {
      en: "Exactly 1 cat is directly below an honest creature.",
      pt: "Exatamente 1 gato está imediatamente abaixo de uma criatura honesta.",
      es: "Exactamente 1 gato está justo debajo de una criatura honesta.",
    },
  ],
  [
    { kind: "beside", set: edge, direction: "left", state, amount: { kind: "none" } },
    {
      en: "No creature on the edge is directly right of an evil creature.",
      pt: "Nenhuma criatura na borda está imediatamente à direita de uma criatura malvada.",
      es: "Ninguna criatura en el borde está justo a la derecha de una criatura malvada.",
    },
  ],
  [
    { kind: "share", a: row, b: cats, state, n: 1, m: 1 },
    {
      en: "The only evil creature in row 1 is a cat.",
      pt: "A única criatura malvada na linha 1 é um gato.",
      es: "La única criatura malvada en la fila 1 es un gato.",
    },
  ],
  [
    { kind: "share", a: owls, b: around(1), state, n: 2, m: 2 },
    {
      en: "Both evil owls are neighbours of Bruno.",
      pt: "As duas únicas corujas malvadas são vizinhas de Bruno.",
      es: "Las 2 únicas lechuzas malvadas son vecinas de Bruno.",
    },
  ],
  [
    { kind: "share", a: around(1), b: owls, state, n: 1, m: 3 },
    {
      en: "Exactly 1 of the 3 evil neighbours of Bruno is an owl.",
      pt: "Exatamente 1 das 3 criaturas malvadas vizinhas de Bruno é uma coruja.",
      es: "Exactamente 1 de las 3 criaturas malvadas vecinas de Bruno es una lechuza.",
    },
  ],
  [
    { kind: "one_of", cell: 0, set: cats, state, n: null },
    {
      en: "Ada is one of at least 2 evil cats.",
      pt: "Pelo menos 2 gatos são malvados, incluindo Ada.",
      es: "Al menos 2 gatos son malvados, incluyendo a Ada.",
    },
  ],
  [
    { kind: "compare", a: owls, a_state: 1, relation: "as_many", b: cats, b_state: 0 },
    {
      en: "There are exactly as many evil owls as honest cats.",
      pt: "Há exatamente tantas corujas malvadas quanto gatos honestos.",
      es: "Hay exactamente tantas lechuzas malvadas como gatos honestos.",
    },
  ],
  [
    { kind: "exactly_one", a: 0, b: 2, state },
    {
      en: "Either Ada or Hilda is evil, but not both.",
      pt: "Ou Ada é malvada ou Hilda é malvada, mas não ambas.",
      es: "O bien Ada es malvada, o bien Hilda es malvada, pero no ambas.",
    },
  ],
  [
    { kind: "alike", a: 0, b: 3 },
    {
      en: "Ada and Igor are either both honest or both evil.",
      pt: "Ada e Igor são ambos honestos ou ambos malvados.",
      es: "Ada e Igor son ambos honestos o ambos malvados.",
    },
  ],
  [
    { kind: "nearest", cell: 1, state, steps: 1 },
    {
      en: "Not counting Bruno, the nearest evil creature is 1 step from Bruno.",
      pt: "Sem contar Bruno, a criatura malvada mais próxima está a 1 passo de Bruno.",
      es: "Sin contar a Bruno, la criatura malvada más cercana está a 1 paso de Bruno.",
    },
  ],
  [
    { kind: "connected", set: row, state, both: true },
    {
      en: "Exactly 2 creatures in row 1 are evil, and they share a side.",
      pt: "Exatamente 2 criaturas na linha 1 são malvadas, e as duas compartilham um lado.",
      es: "Exactamente 2 criaturas en la fila 1 son malvadas, y las dos comparten un lado.",
    },
  ],
  [
    { kind: "most", set: around(1), state },
    {
      en: "Bruno has more evil neighbours than any other creature in the whole wood has.",
      pt: "Bruno tem mais criaturas vizinhas malvadas do que qualquer outra criatura no bosque inteiro.",
      es: "Bruno tiene más criaturas vecinas malvadas que cualquier otra criatura en todo el bosque.",
    },
  ],
  [
    { kind: "only", set: row, state, n: 0 },
    {
      en: "Row 1 is the only row with no evil creatures.",
      pt: "A linha 1 é a única linha que não tem nenhuma criatura malvada.",
      es: "La fila 1 es la única fila que no tiene ninguna criatura malvada.",
    },
  ],
  [
    { kind: "only_one", family: { kind: "neighbourhoods", of: cats }, state, n: 1 },
    {
      en: "Exactly one cat has exactly 1 evil neighbour.",
      pt: "Há exatamente um gato que tem exatamente 1 criatura vizinha malvada.",
      es: "Hay exactamente un gato que tiene exactamente 1 criatura vecina malvada.",
    },
  ],
];

describe.each(["en", "pt", "es"] as const)("%s", async (language) => {
  const sources = [await loadMessages(language, "clues"), THEME[language].join("\n")];
  const writer = new ClueWriter(new MessageBundle(language, sources), LABELS);

  test.each(CASES.map(([says, sentences]) => [sentences[language], says] as const))(
    "%s",
    (sentence, says) => {
      expect(stripMarks(writer.clue(says)).replaceAll("\u00a0", " ")).toBe(sentence);
    },
  );

  test("a bare noun and state agree, and zero is plural", () => {
    const said = [0, 1].map((count) => `${writer.noun(count)} ${stripMarks(writer.states(state, count))}`);
    const malvadas = ["criaturas malvadas", "criatura malvada"];
    expect(said).toEqual(language === "en" ? ["creatures evil", "creature evil"] : malvadas);
  });
});
