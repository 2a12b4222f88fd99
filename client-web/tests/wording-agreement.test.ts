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

/** A theme whose word for a square is feminine, with a tag and a state's noun of each gender. */
const THEME = {
  en: [
    "-whole-board = in the whole wood",
    noun("square", "creature", "creatures"),
    noun("tag-0", "cat", "cats"),
    noun("tag-1", "owl", "owls"),
    "state-0 = honest",
    "state-1 = evil",
    `${noun("state-0-noun", "heir", "heirs")}\n  .article = an`,
    noun("state-1-noun", "beast", "beasts"),
  ],
  pt: [
    "-whole-board = no bosque inteiro",
    noun("square", "criatura", "criaturas", "feminine"),
    noun("tag-0", "gato", "gatos", "masculine"),
    noun("tag-1", "coruja", "corujas", "feminine"),
    adjective("state-0", "honest"),
    adjective("state-1", "malvad"),
    noun("state-0-noun", "anjo", "anjos", "masculine"),
    noun("state-1-noun", "fera", "feras", "feminine"),
  ],
  es: [
    "-whole-board = en todo el bosque",
    noun("square", "criatura", "criaturas", "feminine"),
    noun("tag-0", "gato", "gatos", "masculine"),
    noun("tag-1", "lechuza", "lechuzas", "feminine"),
    adjective("state-0", "honest"),
    adjective("state-1", "malvad"),
    noun("state-0-noun", "ángel", "ángeles", "masculine"),
    noun("state-1-noun", "fiera", "fieras", "feminine"),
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
    {
      en: "No cats are evil.",
      pt: "Não há gatos malvados.",
      es: "No hay gatos malvados.",
    },
  ],
  [
    { kind: "count", set: { kind: "between", a: 0, b: 2 }, state, amount: { kind: "none" } },
    {
      en: "There are no beasts between Ada and Hilda.",
      pt: "Não há feras entre Ada e Hilda.",
      es: "No hay fieras entre Ada e Hilda.",
    },
  ],
  [
    { kind: "count", set: { kind: "side", cell: 1, direction: "down" }, state, amount: { kind: "all" } },
    {
      en: "Every creature below Bruno is evil.",
      pt: "Todas as criaturas abaixo de Bruno são malvadas.",
      es: "Todas las criaturas debajo de Bruno son malvadas.",
    },
  ],
  [
    { kind: "count", set: { kind: "square", cell: 1 }, state, amount: { kind: "all" } },
    {
      en: "Bruno is evil.",
      pt: "Bruno é malvado.",
      es: "Bruno es malvado.",
    },
  ],
  [
    { kind: "overlap", a: around(0), b: cats, state, amount: { kind: "at_least", n: 2 } },
    {
      en: "At least 2 cats around Ada are evil.",
      pt: "Há pelo menos 2 gatos malvados ao redor de Ada.",
      es: "Hay al menos 2 gatos malvados alrededor de Ada.",
    },
  ],
  [
    { kind: "overlap", a: adjacent(0), b: row, state, amount: { kind: "odd" } },
    {
      en: "Row 1 has an odd number of beasts sharing a side with Ada.",
      pt: "A linha 1 tem um número ímpar de feras que dividem um lado com Ada.",
      es: "La fila 1 tiene un número impar de fieras que comparten lado con Ada.",
    },
  ],
  [
    { kind: "overlap", a: adjacent(1), b: adjacent(3), state, amount: one },
    {
      en: "Exactly 1 beast shares a side with both Bruno and Igor.",
      pt: "Há exatamente 1 fera que divide um lado com Bruno e outro com Igor.",
      es: "Hay exactamente 1 fiera que comparte lado con Bruno y también con Igor.",
    },
  ],
  [
    { kind: "overlap", a: around(0), b: around(3), state, amount: one },
    {
      en: "Ada and Igor share exactly 1 evil neighbour.",
      pt: "Ada e Igor têm exatamente 1 vizinho malvado em comum.",
      es: "Ada e Igor tienen exactamente 1 vecino malvado en común.",
    },
  ],
  [
    { kind: "beside", set: cats, direction: "up", state: 0, amount: one },
    {
      en: "Exactly 1 cat is directly below an heir.",
      pt: "Exatamente 1 gato está logo abaixo de um anjo.",
      es: "Exactamente 1 gato está justo debajo de un ángel.",
    },
  ],
  [
    { kind: "beside", set: edge, direction: "left", state, amount: { kind: "none" } },
    {
      en: "No creatures on the edge are directly right of a beast.",
      pt: "Nenhuma criatura da borda está logo à direita de uma fera.",
      es: "Ninguna criatura del borde está justo a la derecha de una fiera.",
    },
  ],
  [
    { kind: "share", a: row, b: cats, state, n: 1, m: 1 },
    {
      en: "The only beast in row 1 is a cat.",
      pt: "A única fera da linha 1 é um gato.",
      es: "La única fiera de la fila 1 es un gato.",
    },
  ],
  [
    { kind: "share", a: owls, b: around(1), state, n: 2, m: 2 },
    {
      en: "Both evil owls are Bruno’s neighbours.",
      pt: "As 2 únicas corujas malvadas são vizinhas de Bruno.",
      es: "Las 2 únicas lechuzas malvadas son vecinas de Bruno.",
    },
  ],
  [
    { kind: "share", a: around(1), b: owls, state, n: 1, m: 3 },
    {
      en: "Exactly 1 of Bruno’s 3 evil neighbours is an owl.",
      pt: "Só 1 dos 3 vizinhos malvados de Bruno é uma coruja.",
      es: "Solo 1 de los 3 vecinos malvados de Bruno es una lechuza.",
    },
  ],
  [
    { kind: "one_of", cell: 0, set: cats, state, n: null },
    {
      en: "Ada is one of at least 2 evil cats.",
      pt: "Há pelo menos 2 gatos malvados, incluindo Ada.",
      es: "Hay al menos 2 gatos malvados, incluyendo a Ada.",
    },
  ],
  [
    { kind: "compare", a: owls, a_state: 1, relation: "as_many", b: cats, b_state: 0 },
    {
      en: "There are just as many evil owls as honest cats.",
      pt: "Há tantas corujas malvadas quanto gatos honestos.",
      es: "Hay tantas lechuzas malvadas como gatos honestos.",
    },
  ],
  [
    { kind: "exactly_one", a: 0, b: 2, state },
    {
      en: "Either Ada or Hilda is evil, but not both.",
      pt: "Ou Ada é malvada ou Hilda é, mas não ambas.",
      es: "O bien Ada es malvada o lo es Hilda, pero no ambas.",
    },
  ],
  [
    { kind: "alike", a: 0, b: 3 },
    {
      en: "Ada and Igor are both honest or both evil.",
      pt: "Ada e Igor são ambos honestos ou ambos malvados.",
      es: "Ada e Igor son ambos honestos o ambos malvados.",
    },
  ],
  [
    { kind: "nearest", cell: 1, state, steps: 1 },
    {
      en: "Not counting Bruno, the nearest beast is 1 step from Bruno.",
      pt: "Sem contar Bruno, a fera mais próxima está a 1 passo de Bruno.",
      es: "Sin contar a Bruno, la fiera más cercana está a 1 paso de Bruno.",
    },
  ],
  [
    { kind: "connected", set: row, state, both: true },
    {
      en: "The only 2 beasts in row 1 share a side.",
      pt: "As 2 únicas feras da linha 1 dividem um lado.",
      es: "Las 2 únicas fieras de la fila 1 comparten lado.",
    },
  ],
  [
    { kind: "most", set: around(1), state },
    {
      en: "Bruno has more evil neighbours than anyone else.",
      pt: "Bruno tem mais vizinhos malvados do que ninguém.",
      es: "Bruno tiene más vecinos malvados que nadie.",
    },
  ],
  [
    { kind: "only", set: row, state, n: 0 },
    {
      en: "Only row 1 has no beasts.",
      pt: "Só a linha 1 não tem feras.",
      es: "Solo la fila 1 no tiene fieras.",
    },
  ],
  [
    { kind: "only_one", family: { kind: "neighbourhoods", of: cats }, state, n: 1 },
    {
      en: "Just one cat has exactly 1 evil neighbour.",
      pt: "Só um gato tem exatamente 1 vizinho malvado.",
      es: "Solo un gato tiene exactamente 1 vecino malvado.",
    },
  ],
  [
    { kind: "connected", set: row, state, both: false },
    {
      en: "Row 1 has one or more beasts, all connected.",
      pt: "A linha 1 tem uma ou mais feras, todas unidas.",
      es: "La fila 1 tiene una o más fieras, todas unidas.",
    },
  ],
  [
    { kind: "compare", a: owls, a_state: 1, relation: "more", b: edge, b_state: 1 },
    {
      en: "There are more evil owls in all than beasts on the edge.",
      pt: "Há mais corujas malvadas no total que feras na borda.",
      es: "Hay más lechuzas malvadas en total que fieras en el borde.",
    },
  ],
];

/** As Ada says them. */
const SPOKEN: typeof CASES = [
  [
    { kind: "count", set: around(0), state: 0, amount: { kind: "exactly", n: 4 } },
    {
      en: "I have exactly 4 honest neighbours.",
      pt: "Eu tenho exatamente 4 vizinhos honestos.",
      es: "Tengo exactamente 4 vecinos honestos.",
    },
  ],
  [
    { kind: "count", set: around(0), state, amount: { kind: "all" } },
    {
      en: "All of my neighbours are evil.",
      pt: "Todos os meus vizinhos são malvados.",
      es: "Todos mis vecinos son malvados.",
    },
  ],
  [
    { kind: "count", set: adjacent(0), state, amount: { kind: "none" } },
    {
      en: "No beasts share a side with me.",
      pt: "Nenhuma fera divide um lado comigo.",
      es: "Ninguna fiera comparte lado conmigo.",
    },
  ],
  [
    { kind: "count", set: { kind: "side", cell: 0, direction: "right" }, state, amount: one },
    {
      en: "There is exactly 1 beast right of me.",
      pt: "Há exatamente 1 fera à direita da minha casa.",
      es: "Hay exactamente 1 fiera a la derecha de mi casilla.",
    },
  ],
  [
    { kind: "count", set: { kind: "between", a: 0, b: 2 }, state, amount: { kind: "odd" } },
    {
      en: "There is an odd number of beasts between Hilda and me.",
      pt: "Há um número ímpar de feras entre mim e Hilda.",
      es: "Hay un número impar de fieras entre Hilda y yo.",
    },
  ],
  [
    { kind: "overlap", a: around(0), b: around(3), state, amount: { kind: "none" } },
    {
      en: "Igor and I share no evil neighbours.",
      pt: "Igor e eu não temos vizinhos malvados em comum.",
      es: "Igor y yo no tenemos vecinos malvados en común.",
    },
  ],
  [
    { kind: "share", a: around(0), b: row, state, n: 2, m: 3 },
    {
      en: "Exactly 2 of my 3 evil neighbours are in row 1.",
      pt: "Só 2 dos meus 3 vizinhos malvados estão na linha 1.",
      es: "Solo 2 de mis 3 vecinos malvados están en la fila 1.",
    },
  ],
  [
    { kind: "share", a: around(1), b: around(0), state, n: 2, m: 3 },
    {
      en: "Exactly 2 of Bruno’s 3 evil neighbours are my neighbours.",
      pt: "Só 2 das 3 feras ao redor de Bruno são minhas vizinhas.",
      es: "Solo 2 de las 3 fieras alrededor de Bruno son mis vecinas.",
    },
  ],
  [
    { kind: "one_of", cell: 0, set: around(1), state, n: 2 },
    {
      en: "Bruno has exactly 2 evil neighbours, including me.",
      pt: "Bruno tem exatamente 2 vizinhos malvados, inclusive eu.",
      es: "Bruno tiene exactamente 2 vecinos malvados, incluyéndome.",
    },
  ],
  [
    { kind: "compare", a: around(1), a_state: 1, relation: "more", b: around(0), b_state: 1 },
    {
      en: "Bruno has more evil neighbours than I have.",
      pt: "Bruno tem mais vizinhos malvados que eu.",
      es: "Bruno tiene más vecinos malvados que yo.",
    },
  ],
  [
    { kind: "implies", a: 1, a_state: 1, b: 0, b_state: 1 },
    {
      en: "If Bruno is evil, then I am evil.",
      pt: "Se Bruno é malvado, então eu sou malvada.",
      es: "Si Bruno es malvado, entonces soy malvada.",
    },
  ],
  [
    { kind: "exactly_one", a: 0, b: 1, state },
    {
      en: "Either Bruno is evil or I am, but not both.",
      pt: "Ou Bruno é malvado ou eu sou, mas não ambos.",
      es: "O bien Bruno es malvado o lo soy yo, pero no ambos.",
    },
  ],
  [
    { kind: "alike", a: 0, b: 2 },
    {
      en: "Hilda and I are both honest or both evil.",
      pt: "Hilda e eu somos ambas honestas ou ambas malvadas.",
      es: "Hilda y yo somos ambas honestas o ambas malvadas.",
    },
  ],
  [
    { kind: "different", a: 0, b: 1 },
    {
      en: "Of Bruno and me, one is honest and one is evil.",
      pt: "Bruno e eu somamos 1 anjo e 1 fera.",
      es: "Bruno y yo sumamos 1 ángel y 1 fiera.",
    },
  ],
  [
    { kind: "only", set: around(0), state, n: 0 },
    {
      en: "Only I have no evil neighbours.",
      pt: "Só eu não tenho vizinhos malvados.",
      es: "Solo yo no tengo vecinos malvados.",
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

  test.each(SPOKEN.map(([says, sentences]) => [sentences[language], says] as const))(
    "%s",
    (sentence, says) => {
      expect(stripMarks(writer.clue(says, 0)).replaceAll("\u00a0", " ")).toBe(sentence);
    },
  );

  test("a bare noun and state agree, and zero is plural", () => {
    const said = [0, 1].map((count) => `${writer.noun(count)} ${stripMarks(writer.states(state, count))}`);
    const malvadas = ["criaturas malvadas", "criatura malvada"];
    expect(said).toEqual(language === "en" ? ["creatures evil", "creature evil"] : malvadas);
  });
});
