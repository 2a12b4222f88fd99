// Every language says everything that English says, in files that Fluent can read.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES, nativeName, negotiateLanguage } from "../src/i18n/locale";

const folder = (language: string) => new URL(`../src/i18n/languages/${language}/`, import.meta.url);
const filesOf = (language: string) => readdirSync(folder(language)).filter((file) => file !== "clues.ftl");
const read = (language: string, file: string) => readFileSync(new URL(file, folder(language)), "utf8");
const matches = (source: string, pattern: RegExp) =>
  Array.from(source.matchAll(pattern), ([, name]) => name!);

/** Each id and attribute that Fluent finds. A term is a language's own affair. */
function parsedIds(source: string): string[] {
  return new FluentResource(source).body
    .filter(({ id }) => !id.startsWith("-"))
    .flatMap(({ id, value, attributes }) => [
      ...(value === null ? [] : [id]),
      ...Object.keys(attributes).map((attribute) => `${id}.${attribute}`),
    ])
    .sort();
}

const FILES = LANGUAGES.flatMap((language) => filesOf("en").map((file) => [language, file] as const));

test.each(FILES)("%s/%s has the messages and attributes of English", (language, file) => {
  expect(parsedIds(read(language, file))).toEqual(parsedIds(read("en", file)));
});

// The runtime parser drops what it cannot read without a word, so its finds are set against the text.
test.each(FILES)("%s/%s parses, with nothing skipped", (language, file) => {
  const source = read(language, file);
  const { body } = new FluentResource(source);
  expect(body.map(({ id }) => id)).toEqual(matches(source, /^(-?[a-z][\w-]*) *=/gim));
  expect(body.flatMap(({ attributes }) => Object.keys(attributes))).toEqual(
    matches(source, /^ +\.([\w-]+) *=/gm),
  );
  expect(source.split("\n").filter((line) => !/^($|[# }]|-?[a-z][\w-]* *=)/i.test(line))).toEqual([]);
});

test.each(LANGUAGES)(
  "%s has English's files, defines no message twice, and refers only to what exists",
  (language) => {
    expect(filesOf(language)).toEqual(filesOf("en"));
    const sources = filesOf(language).map((file) => read(language, file));
    const bundle = new FluentBundle(language);
    const errors = sources.flatMap((source) => bundle.addResource(new FluentResource(source)));

    const english = filesOf("en")
      .map((file) => read("en", file))
      .join("\n");
    const dates = matches(english, /DATETIME\(\$([\w-]+)/g);
    const variables = matches(english, /\$([\w-]+)/g);
    const args = Object.fromEntries(variables.map((name) => [name, dates.includes(name) ? new Date(0) : 2]));
    for (const { value, attributes } of sources.flatMap((source) => new FluentResource(source).body)) {
      for (const pattern of [value, ...Object.values(attributes)]) {
        if (pattern !== null) bundle.formatPattern(pattern, args, errors);
      }
    }
    expect(errors).toEqual([]);
  },
);

test("the first preference that the client speaks wins, whatever its region", () => {
  expect(negotiateLanguage(["de-DE", "pt-PT", "es"])).toBe("pt");
  expect(negotiateLanguage(["ES-419", "en"])).toBe("es");
  expect(negotiateLanguage(["ja"])).toBe("en");
  expect(negotiateLanguage([])).toBe("en");
});

test("the picker lists each language by its own name", () => {
  expect(["en", "es", "pt"].map(nativeName)).toEqual(["English", "Español", "Português"]);
});
