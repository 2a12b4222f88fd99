// Every theme's widest name and tag fit a tile of any size, in every language.
import { expect } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { MessageBundle } from "../src/i18n/message-bundle";
import { test } from "./fixtures";

const THEMES = new URL("../src/themes/", import.meta.url);
const read = (file: string) => readFileSync(new URL(file, THEMES), "utf8");

/** From a replay of eight columns on the narrowest phone, to past where the type stops growing. */
const WIDTHS = Array.from({ length: 110 }, (_, step) => 30 + step);
const HEIGHTS = [36, 110];
const SIZES = WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height]));
const FONTS = [
  { name: "theme's", setting: "theme", family: "", stride: 1 },
  { name: "widest device", setting: "theme", family: '"DejaVu Sans", Verdana, sans-serif', stride: 7 },
  { name: "legible", setting: "legible", family: "", stride: 7 },
];

function wordsOf(theme: string) {
  const { names } = JSON.parse(read(`${theme}/theme.json`)) as { names: Record<string, string[]> };
  const languages = readdirSync(new URL(theme, THEMES)).flatMap((file) => /.+(?=\.ftl$)/.exec(file) ?? []);
  const tagsByLanguage = languages.map((language) => {
    const words = new MessageBundle(language, [read(`${theme}/${language}.ftl`)]);
    return Array.from({ length: 8 }, (_, tag) => words.format(`tag-${tag}.label`));
  });
  return { names: Object.values(names).flat(), tagsByLanguage };
}

/** Runs in the page. Lays out copies of `tile`, and names those on which a word sticks out or breaks. */
function misfits(tile: HTMLElement, given: ReturnType<typeof wordsOf> & { sizes: number[][] }) {
  function copy(name: string, tag: string, [width, height]: number[]) {
    const box = tile.cloneNode(true) as HTMLElement;
    Object.assign(box.style, { position: "fixed", width: `${width}px`, height: `${height}px` });
    box.querySelector(".tile-picture")!.replaceChildren();
    const words = [...box.querySelector(".tile-plaque")!.children];
    [words[0]!.textContent, words[1]!.textContent] = [name, tag];
    document.body.append(box);
    return { box, words, name, tag, about: `${name} ${tag} at ${width}×${height}` };
  }
  function widest(copies: ReturnType<typeof copy>[]) {
    const widths = copies.map(({ words }) => words.reduce((sum, word) => sum + word.clientWidth, 0));
    return copies[widths.indexOf(Math.max(...widths))]!;
  }
  function fits(word: Element) {
    const range = document.createRange();
    range.selectNodeContents(word);
    const [line, broken] = range.getClientRects();
    const plaque = word.parentElement!.getBoundingClientRect();
    const { bottom } = word.closest(".tile")!.getBoundingClientRect();
    return (
      line && !broken && line.left >= plaque.left && line.right <= plaque.right && plaque.bottom <= bottom
    );
  }
  const roomy = [200, 200];
  const { name } = widest(given.names.map((name) => copy(name, "", roomy)));
  const found = given.tagsByLanguage
    .map((tags) => widest(tags.map((tag) => copy("", tag, roomy))).tag)
    .flatMap((tag) => given.sizes.map((size) => copy(name, tag, size)))
    .filter(({ words }) => !words.every(fits))
    .map(({ about }) => about);
  for (const box of document.querySelectorAll("body > .tile")) box.remove();
  return found;
}

test("the widest name and tag of every theme and language fit a tile of any size", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  for (const theme of (await (await page.request.get("/themes.json")).json()) as string[]) {
    await page.goto("/");
    await page.getByLabel("Theme").selectOption(theme);
    await page.getByLabel("Size").selectOption("3x3");
    await player.button("Start a board").click();
    await expect(player.tile(0)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    for (const font of FONTS) {
      const sizes = SIZES.filter((_, index) => index % font.stride === 0);
      await page.locator("html").evaluate((html, { setting, family }) => {
        html.dataset.font = setting;
        html.style.fontFamily = family;
        html.style.setProperty("--display-font", family);
        // Measuring starts the download.
        html.getBoundingClientRect();
        return document.fonts.ready;
      }, font);
      expect
        .soft(
          await player.tile(0).evaluate(misfits, { ...wordsOf(theme), sizes }),
          `${theme} in the ${font.name} font`,
        )
        .toEqual([]);
    }
  }
});
