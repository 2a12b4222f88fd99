// A match of three rounds across both games, in one room, to its winner and awards.
import { expect } from "@playwright/test";
import type { RoundSpec } from "../src/generated/wire";
import { Bot } from "./bots";
import { SMALL_PHONE, test } from "./fixtures";
import { english, MysteryPlayer } from "./mystery-player";
import { command } from "./party";
import { chatLines, heading, host, openChat } from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";

const BOARD = { game: "deduction", in_teams: false, size: "3x4", level: 1 } as const;
const ROUNDS: RoundSpec[] = [
  { ...BOARD, mode: "race" },
  { game: "mystery", mode: "race", in_teams: false },
  { ...BOARD, mode: "coop" },
];

test("a match of three rounds in both games ends with a winner and awards", async ({ newPlayer, server }) => {
  const ana = await newPlayer(SMALL_PHONE);
  const { page } = ana;
  const room = (await host(ana, "Ana")).slice(-6);
  const bo = await Bot.join(server, room, "Bo");
  const boGivesUp = () => bo.send({ type: "room", room, do: "give_up" });
  const startNext = () => page.getByRole("button", { name: /^Start/ }).click();
  await bo.send({ type: "room", room, do: "say", text: "Best of three" });
  await command(page, { type: "room", room, do: "start_match", rounds: ROUNDS, handicap: true });
  const loads = ana.loads;
  const masthead = await page.locator(".masthead").elementHandle();

  await startNext();
  await expect(heading(ana, "Round 1 of 3 · Race")).toBeVisible();
  await bo.advance(2);
  await ana.settled();
  while (!ana.solved) await ana.advance();
  await boGivesUp();
  await expect(heading(ana, "Ana wins!")).toBeVisible();
  const table = page.getByRole("region", { name: "The match after round 1 of 3" });
  await expect(table.getByRole("rowheader")).toHaveText([/Ana handicap \+60%/, /Bo/]);
  await expect(table).toContainText("Your place in the match: 1 of 2");
  await checkScreen(page, "phone", "match-table");

  const reactions = await ana.recordShown(".reaction-stream + p");
  await bo.send({ type: "room", room, do: "react", reaction: "clap" });
  await expect.poll(reactions).toContain("Bo reacts: Applause");

  await startNext();
  const guesser = new MysteryPlayer(ana);
  await expect(guesser.field).toBeVisible();
  await expect(heading(ana, "Round 2 of 3")).toBeVisible();
  await expect(page.locator(".score-penalty")).toHaveText("+60%");
  await checkScreen(page, "phone", "match-mystery");
  await guesser.enter(english(await guesser.narrow()));
  await expect(ana.button("Watch Bo")).toBeVisible();
  await checkScreen(page, "phone", "match-mystery-solved");
  await boGivesUp();
  await expect(heading(ana, "The match after round 2 of 3")).toBeVisible();

  await startNext();
  await expect(heading(ana, "Round 3 of 3 · Co-op")).toBeVisible();
  await bo.advance();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ana wins the match!");
  await expect(page.getByRole("list", { name: "Podium" }).locator("bdi")).toHaveText(["Ana", "Bo"]);
  const awards = page.getByRole("list", { name: "Awards" }).getByRole("listitem");
  await expect(awards.filter({ hasText: "Lightning" })).toContainText(/Ana A board in 0:\d\d/);
  await expect(awards.filter({ hasText: "Globetrotter" })).toContainText("Ana 1 country named");
  await checkScreenWithAxe(page, "phone", "match-finale");

  expect(ana.loads).toBe(loads);
  expect(await masthead!.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await openChat(ana);
  await expect(chatLines(ana)).toHaveText(["Bo Best of three"]);
});
