// The reasons for every hint of every sample state, and every clue's standing, in every language.
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { HelpPhrases } from "../src/games/deduction/help/help-phrases";
import { wordReasons } from "../src/games/deduction/help/reasons";
import { ClueWriter } from "../src/games/deduction/wording/clue-writer";
import { stripMarks } from "../src/games/deduction/wording/marks";
import { initSync, Position } from "../src/generated/engine/engine.js";
import type { Inspection, Line } from "../src/generated/wire";
import { LANGUAGES, loadLocale, setLocale } from "../src/i18n/locale";
import { labelSquares } from "../src/themes/labels";
import { loadTheme } from "../src/themes/theme";
import { generated, states } from "./states";

initSync({ module: readFileSync(generated("engine/engine_bg.wasm")) });
afterEach(() => vi.restoreAllMocks());

async function phrasesIn(language: string) {
  setLocale(await loadLocale(language));
  const theme = await loadTheme("gallery", language);
  return ({ tags, width }: { tags: number[]; width: number }) => {
    const labels = labelSquares(theme, { tags, width, label_seed: 1 });
    return new HelpPhrases(new ClueWriter(theme.words, labels), theme.words, labels, width);
  };
}

const SENTENCES = /^\p{Lu}[^{}]*\.$/u;
const FAULT = /\s\s|\s[,.]|\n|-\d|undefined|NaN/;

test.each(LANGUAGES)("every hint is explained in whole sentences in %s", async (language) => {
  const faults = vi.spyOn(console, "error");
  const phrasesFor = await phrasesIn(language);
  for (const { snapshot, hint, why } of states) {
    if (!hint || !why) continue;
    const phrases = phrasesFor(snapshot);
    const reasons = wordReasons(why, snapshot, phrases);
    const texts = reasons.map(({ text }) => stripMarks(text));
    expect(texts.filter((text) => !SENTENCES.test(text) || FAULT.test(text))).toEqual([]);
    const last = reasons.at(-1)!;
    expect(last.text).toContain(phrases.writer.name(hint.cell));
    expect([last.depth, last.spotlight.imagined?.get(hint.cell)]).toEqual([0, hint.state]);
  }
  expect(faults).not.toHaveBeenCalled();
});

test.each(LANGUAGES)("every count of an inspected clue is worded in %s", async (language) => {
  const faults = vi.spyOn(console, "error");
  const phrasesFor = await phrasesIn(language);
  for (const { snapshot } of states.filter((_, index) => index % 10 === 0)) {
    const phrases = phrasesFor(snapshot);
    const position = new Position(JSON.stringify(snapshot));
    for (const count of (JSON.parse(position.inspect()) as Inspection[]).flatMap(({ counts }) => counts)) {
      const text = stripMarks(phrases.standing(count).join(" "));
      expect(text).toMatch(SENTENCES);
      // The glossary keeps that word for the squares between two others.
      expect(text).not.toMatch(/\b(between|d?entre)\b/i);
    }
    position.free();
  }
  expect(faults).not.toHaveBeenCalled();
});

test.each(LANGUAGES)("suppositions nest, and what they imagined ends with them, in %s", async (language) => {
  const faults = vi.spyOn(console, "error");
  const { snapshot } = states[0]!;
  const lines: Line[] = [
    { kind: "suppose", cell: 1, state: 1 },
    { kind: "suppose", cell: 2, state: 1 },
    { kind: "exhausts" },
    { kind: "therefore", cell: 2, state: 0 },
    { kind: "exhausts" },
    { kind: "therefore", cell: 1, state: 0 },
  ];
  const reasons = wordReasons(lines, snapshot, (await phrasesIn(language))(snapshot));
  expect(reasons.map(({ depth }) => depth)).toEqual([0, 1, 2, 1, 1, 0]);
  expect(Object.fromEntries(reasons[3]!.spotlight.imagined!)).toEqual({ 1: 1, 2: 0 });
  expect(Object.fromEntries(reasons[5]!.spotlight.imagined!)).toEqual({ 1: 0 });
  expect(faults).not.toHaveBeenCalled();
});
