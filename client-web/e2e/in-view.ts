// What a player can see of a play without scrolling, measured in the page.
import type { Page } from "@playwright/test";

export interface View {
  wholeBoard: boolean;
  /** The shorter side of the smallest tile, in pixels. */
  smallestTile: number;
  /** The keys of the listed clues whose every word shows, at 12 px or more. */
  clues: string[];
  /** Whether a hint's reason shows the whole of a clue that it quotes. */
  quote: boolean;
  scrollsSideways: boolean;
}

function measure(): View {
  /** In the window, cut off by no scrolling ancestor, and covered at neither end. */
  function isWhole(element: Element) {
    const box = element.getBoundingClientRect();
    const isInside = (outer: DOMRect) =>
      box.top >= outer.top - 1 &&
      box.bottom <= outer.bottom + 1 &&
      box.left >= outer.left - 1 &&
      box.right <= outer.right + 1;
    const clip = element.closest(".clues, .notices")?.getBoundingClientRect();
    const owner = element.closest(".clue, .reason, .board");
    const lines = [...element.getClientRects()];
    const uncovered = [lines[0], lines.at(-1)].every((line) => {
      const stack = line ? document.elementsFromPoint(line.x + line.width / 2, line.y + line.height / 2) : [];
      return owner?.contains(stack.find((one) => !one.matches(".tap-shield")) ?? null);
    });
    return uncovered && isInside(new DOMRect(0, 0, innerWidth, innerHeight)) && (!clip || isInside(clip));
  }
  const isLegible = (words: Element) =>
    [words, ...words.children].every((part) => parseFloat(getComputedStyle(part).fontSize) >= 12);
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const readable = (selector: string) => all(selector).filter((one) => isWhole(one) && isLegible(one));
  const tiles = all(".tile");
  return {
    wholeBoard: tiles.length > 0 && tiles.every(isWhole),
    smallestTile: Math.min(...tiles.map((tile) => Math.min(tile.clientWidth, tile.clientHeight))),
    clues: readable(".clue-words").map((words) => words.closest<HTMLElement>(".clue")!.dataset.clue!),
    quote: readable(".reason q").length > 0,
    scrollsSideways: all("html, .clues, .notices, .tools").some((one) => one.scrollWidth > one.clientWidth),
  };
}

export const viewOf = (page: Page) => page.evaluate(measure);
