// The projector's show, with six players and with 64.
import { expect, type Page } from "@playwright/test";
import type { Order, RoundSpec } from "../src/generated/wire";
import { seatBots } from "./bots";
import { test } from "./fixtures";
import { command } from "./party";
import { checkStage, hostFrom, PROJECTOR } from "./projector";
import { axe } from "./screen-checks";

const FRIENDS = ["Ana", "Bo", "Cy", "Maximiliana Wolfeschlegel", "Inês", "Noor"];

let orders = 0;
const order = (page: Page, room: string, what: Order) =>
  command(page, { type: "room", room, ...what }, `order-${++orders}`);

const names = (page: Page, list: string) => page.getByRole("list", { name: list }).locator("bdi");

/** From the top of the screen down, which is not their order in the document. */
const lanes = (page: Page) =>
  names(page, "Progress").evaluateAll((all) =>
    all
      .sort((one, other) => one.getBoundingClientRect().top - other.getBoundingClientRect().top)
      .map((one) => one.textContent),
  );

test("six friends see a match from the lobby to its awards", async ({ newPlayer, server }) => {
  const host = await newPlayer(PROJECTOR);
  const { page } = host;
  const room = await hostFrom("screen", host, {});
  const bots = await seatBots(server, room, FRIENDS);
  const rounds: RoundSpec[] = [
    { game: "deduction", mode: "race", in_teams: false, size: "3x4", level: 1, time_limit: 300 },
    { game: "deduction", mode: "coop", in_teams: false, size: "3x4", level: 1 },
  ];
  await order(page, room, { do: "start_match", rounds, handicap: false });
  await expect(names(page, "Players")).toHaveText(FRIENDS);
  await expect(page.getByRole("list", { name: "Rounds of the match" })).toHaveText(/1 Race.*2 Co-op/);
  await checkStage(page, "6-waiting");

  const digits = await host.recordShown(".digit");
  await host.button("Start the round").click();
  await expect.poll(digits).toMatch(/[123]/);
  await bots[0]!.advance(2);
  await expect.poll(async () => (await lanes(page))[0]).toBe("Ana");
  await bots[2]!.advance();
  await Promise.all([bots[1]!.advance(6), bots[3]!.advance(4), bots[5]!.advance(1)]);
  await expect.poll(() => lanes(page)).toEqual(["Cy", "Bo", FRIENDS[3], "Ana", "Noor", "Inês"]);
  await expect(page.locator(".lane[data-finished]")).toHaveText(/^1Cy\d:\d\d$/);
  await expect(page.getByRole("timer")).toHaveText(/^[45]:\d\d left$/);
  await expect(page.locator(".join-corner b")).toHaveText(room);
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  await checkStage(page, "6-race");
  await axe(page, "race");

  for (const at of [1, 3, 0, 5, 4]) await bots[at]!.advance();
  await expect(page.getByRole("heading", { name: "Round 1 of 2 · Race Cy wins!" })).toBeVisible();
  await expect(names(page, "Podium")).toHaveText(["Cy", "Bo", FRIENDS[3]!]);
  await expect(names(page, "The match so far")).toHaveCount(6);
  await expect(host.revealed).toHaveCount(12);
  await checkStage(page, "6-result");
  await axe(page, "result");

  await host.button("Play the replay").click();
  await expect(page.locator(".unfolding-caption")).toContainText("Cy proved that");
  expect(await host.revealed.count()).toBeLessThan(12);

  await host.button("Start the next round").click();
  await bots[0]!.advance(4);
  await expect(page.locator(".shared-stage .clue").first()).toBeVisible();
  await checkStage(page, "6-shared");
  await bots[1]!.advance();
  await expect(page.getByRole("heading", { name: /The match is over Cy wins/ })).toBeVisible();
  await expect(page.getByRole("list", { name: "Awards" })).toContainText("Lightning");
  await expect(host.revealed).toHaveCount(12);
  await checkStage(page, "6-match-over");
});

test("a class of 64 fits, alone and in 16 teams, and only its top five are named", async ({
  newPlayer,
  server,
}) => {
  const host = await newPlayer(PROJECTOR);
  const { page } = host;
  const room = await hostFrom("screen", host, { preset: "class" });
  const pupils = Array.from({ length: 64 }, (_, at) => `Pupil ${at + 1}`);
  const bots = await seatBots(server, room, pupils);
  await expect(names(page, "Players")).toHaveCount(64);
  await checkStage(page, "64-waiting");
  const everyone = await names(page, "Players").allTextContents();
  const named = async () => {
    const shown = await page.locator(".projection bdi").allTextContents();
    return everyone.filter((name) => shown.includes(name));
  };

  await command(page, { type: "start", room, mode: "race", size: "3x4", level: 1 });
  for (const bot of bots.slice(0, 5)) await bot.advance();
  await Promise.all(bots.slice(5).map((bot, at) => bot.advance(at % 5)));
  await expect.poll(() => lanes(page)).toEqual(everyone.slice(0, 5));
  await expect(page.getByText("and 59 more in the race")).toBeVisible();
  expect(await named()).toEqual(everyone.slice(0, 5));
  await checkStage(page, "64-race-top-five");
  await order(page, room, { do: "configure", top_five: false });
  await expect(page.locator(".runner")).toHaveCount(64);
  await checkStage(page, "64-race");

  await order(page, room, { do: "end_round" });
  await expect(names(page, "Points so far")).toHaveCount(10);
  await expect(host.revealed).toHaveCount(12);
  await checkStage(page, "64-result");
  await order(page, room, { do: "configure", top_five: true });
  await expect(names(page, "Points so far")).toHaveCount(5);
  expect(await named()).toEqual(everyone.slice(0, 5));
  await checkStage(page, "64-result-top-five");

  await order(page, room, { do: "deal_teams", teams: 16 });
  await expect(names(page, "Teams")).toHaveCount(64);
  await checkStage(page, "16-teams-waiting");
  await command(page, { type: "start", room, mode: "coop", teams: 16, size: "3x4", level: 1 }, "teams");
  await bots[0]!.dealt();
  const captains = bots[0]!.room!.round!.teams!.map(({ members }) =>
    bots.find(({ seat }) => seat === members[0])!,
  );
  // One after the other, since two teams that finish in the same millisecond share the win.
  for (const bot of captains.slice(0, 2)) await bot.advance();
  await Promise.all(captains.slice(2).map((bot, at) => bot.advance((at + 2) % 8)));
  await expect(page.getByText("and 11 more teams")).toBeVisible();
  await expect(names(page, "Progress")).toHaveCount(5);
  await checkStage(page, "16-teams-race-top-five");
  await order(page, room, { do: "configure", top_five: false });
  await expect(names(page, "Progress")).toHaveCount(16);
  await checkStage(page, "16-teams-race");
  await order(page, room, { do: "end_round" });
  await expect(page.getByRole("heading", { name: /Team Ruby wins!/ })).toBeVisible();
  await expect(host.revealed).toHaveCount(12);
  await checkStage(page, "16-teams-result");

  await order(page, room, { do: "configure", top_five: true });
  await host.button("People and room").click();
  await expect(page.locator(".members bdi").filter({ hasText: everyone[0] })).toBeVisible();
  await expect(page.locator(".member-score")).toHaveCount(0);
  await page.getByText("Past rounds (2)").click();
  await expect(page.getByRole("table", { name: "Round 2" }).locator("bdi")).toHaveCount(5);
  await expect(page.locator("body")).not.toContainText(/Pupil \d/);
});
