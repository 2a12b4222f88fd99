// The tutorial in WebKit and in Firefox, and then a co-op round between the two.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import type { Cell, PlaySnapshot, Square } from "../src/generated/wire";
import { test as base } from "./fixtures";
import { findMove } from "./player";
import { WebDriverPlayer } from "./webdriver-player";
import { withFirefox, withWebKit } from "./webdrivers";

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
const test = base.extend<Record<"webkit" | "firefox", WebDriverPlayer>>({
  webkit: ({}, use) => withWebKit((driver) => use(new WebDriverPlayer(driver, "WebKit"))),
  firefox: ({}, use) => withFirefox((driver) => use(new WebDriverPlayer(driver, "Firefox"))),
});

const TUTORIAL = JSON.parse(
  readFileSync(new URL("../src/generated/tutorial.json", import.meta.url), "utf8"),
) as PlaySnapshot & {
  initial: Cell[];
  squares: Square[];
};

async function playTutorial(player: WebDriverPlayer, site: string) {
  const { initial, squares } = TUTORIAL;
  const revealed = squares.filter(({ cell }) => initial.includes(cell));
  await player.open(`${site}/tutorial`);
  await player.sees(".coach");
  await player.checkLayout(squares.length, "tutorial");
  while (revealed.length < squares.length) {
    const move = findMove({ ...TUTORIAL, opening: [], revealed }, true)!;
    await player.tap(move);
    revealed.push(squares[move.cell]!);
    if (revealed.length < squares.length) await player.seesRevealed(revealed);
  }
  await player.sees(".finish");
  expect(await player.faults()).toEqual([]);
}

test("WebKit and Firefox each play the tutorial, and then solve a board together", async ({
  server,
  webkit,
  firefox,
}) => {
  const both = [webkit, firefox];
  for (const player of both)
    await test.step(`${player.name}'s tutorial`, () => playTutorial(player, server.url));

  await webkit.open(`${server.url}/new-room`);
  await webkit.giveName();
  await webkit.sees(".room-code");
  await firefox.open(await webkit.url());
  await firefox.giveName();
  await firefox.sees(".waiting-for-host");
  await webkit.click(".starter button");

  let play = await webkit.play();
  const squares = play.tags.length;
  for (let turn = 0; play.revealed.length < squares; turn++) {
    for (const player of both) {
      await player.seesRevealed(play.revealed);
      if (turn % 8 === 0) await player.checkLayout(squares, `coop-${turn}`);
    }
    await both[turn % 2]!.tap(findMove(play, true)!);
    play = await webkit.play(play.revealed.length + 1);
  }
  for (const player of both) {
    await player.sees(".recap");
    expect((await player.play()).outcome).toMatchObject({ solved: true, mistakes: 0 });
    expect(await player.faults()).toEqual([]);
  }
});
