// A team race on split clues: from the countdown, through the teams' own chat and a lockout, to a winner.
import { expect } from "@playwright/test";
import type { Order } from "../src/generated/wire";
import { Bot } from "./bots";
import { DESKTOP, SMALL_PHONE, test } from "./fixtures";
import { command, giveUp } from "./party";
import { findMove, type Player } from "./player";
import { chatField, chatLines, enter, heading, host, openChat, say } from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";

const shareButtons = ({ page }: Player) => page.getByRole("button", { name: /^Share the clue/ });

/** Shares clues one at a time until `solver` can prove a square, and then answers it. */
async function proveTogether(solver: Player, mate: Player) {
  await solver.settled();
  const seen = () => solver.play.revealed.filter(({ clue }) => clue).length;
  while (!findMove(solver.play, true)) {
    const before = seen();
    await shareButtons(mate).first().click();
    await expect.poll(seen, { intervals: [25] }).toBeGreaterThan(before);
  }
  await solver.advance([solver, mate]);
}

test("two teams race on split clues, each with its own clues and chat", async ({ newPlayer, server }) => {
  const [ana, bo, cy] = [
    await newPlayer(SMALL_PHONE),
    await newPlayer(DESKTOP),
    await newPlayer(SMALL_PHONE),
  ];
  const link = await host(ana, "Ana");
  const room = link.slice(-6);
  await enter(bo, link, "Bo");
  await enter(cy, link, "Cy");
  const dee = await Bot.join(server, room, "Dee");
  let orders = 0;
  const order = (what: Order) => command(ana.page, { type: "room", room, ...what }, `order-${++orders}`);
  await order({ do: "configure", race_hints: true });
  await order({ do: "deal_teams", teams: 2 });
  for (const [index, { seat }] of [ana, bo, cy, dee].entries())
    await order({ do: "move_to_team", seat: seat!, team: index < 2 ? 1 : 2 });

  const countdown = await ana.recordShown(".countdown-team");
  await command(ana.page, { type: "start", room, mode: "split", teams: 2, size: "3x4", level: 1 });
  await expect.poll(countdown).toMatch(/You are in Team Ruby.*Bo/);
  await checkScreen(ana.page, "phone", "teams-countdown");
  for (const player of [ana, bo, cy]) await expect(shareButtons(player).first()).toBeVisible();
  await expect(ana.page.getByRole("list", { name: "Team" }).locator("bdi")).toHaveText(["Ana", "Bo"]);
  await checkScreenWithAxe(ana.page, "phone", "teams-split");

  await openChat(bo, cy);
  await bo.page.getByLabel("Write to Team Ruby").fill("Corners first");
  await bo.button("Send").click();
  await expect(chatLines(bo)).toHaveText(["Team Ruby only Bo Corners first"]);
  await bo.page.getByLabel("Write to everyone").check();
  await expect(chatField(bo)).toBeVisible();
  await say(bo, "Good luck");
  await expect(heading(cy, "Team Sapphire’s chat")).toBeVisible();
  await expect(chatLines(cy)).toHaveText(["Everyone Bo Good luck"]);
  await openChat(ana);
  await expect(chatLines(ana)).toHaveText([/Corners first/, /Good luck/]);
  await checkScreenWithAxe(ana.page, "phone", "teams-chat");
  for (const player of [ana, cy]) await player.button("Close the chat").click();

  await ana.button("Hint +10").click();
  await expect(ana.page.getByRole("dialog")).toContainText("adds 10 s to your team’s time");
  await ana.button("Show it").click();
  await expect(bo.page.locator(".score-penalty")).toHaveText(/\+10\ss/);
  await checkScreen(bo.page, "desktop", "teams-split");

  while (!ana.solved) await proveTogether(ana, bo);
  expect(JSON.stringify(cy.received)).not.toContain("Corners first");

  // The winners' board tells the test a wrong answer, for a square that their rivals have yet to prove.
  const { cell, state } = ana.play.revealed.findLast((square) =>
    cy.play.revealed.every(({ cell }) => cell !== square.cell),
  )!;
  const lockout = await cy.recordShown(".lockout");
  const mistake = dee.send({ type: "tap", play: cy.play.play, cell, state: state ? 0 : 1 });
  await expect(mistake).rejects.toThrow("not_forced");
  await expect.poll(lockout).toMatch(/Dee’s tap locked the team out for \d s/);
  await checkScreen(cy.page, "phone", "teams-lockout");

  await cy.page.reload();
  await cy.button("Standings. Team Sapphire is in place 2 of 2").click();
  await expect(cy.page.getByRole("dialog").getByRole("listitem").first()).toContainText(
    /Team Ruby.*with 10\ss added/,
  );
  await checkScreen(cy.page, "phone", "teams-standings");
  await cy.button("Back to the game").click();
  await checkScreen(ana.page, "phone", "teams-solved");
  await ana.button("Watch Team Sapphire").click();
  await expect(heading(ana, "Team Sapphire’s board")).toBeVisible();
  await checkScreen(ana.page, "phone", "teams-rival");

  await shareButtons(cy).first().click();
  await giveUp(cy);
  await dee.send({ type: "room", room, do: "give_up" });
  for (const player of [ana, bo, cy]) await expect(heading(player, "Team Ruby wins!")).toBeVisible();
  await expect(cy.page.getByText("Your team’s place: 2 of 2")).toBeVisible();
  await expect(cy.page.locator(".team-placing").first().locator("bdi")).toHaveText([
    "Team Ruby",
    "Ana",
    "Bo",
  ]);
  await cy.page.getByLabel("Whose board").selectOption({ label: "Team Ruby" });
  await expect(cy.revealed).toHaveCount(12);
  await checkScreenWithAxe(cy.page, "phone", "teams-recap");
  await checkScreen(bo.page, "desktop", "teams-recap");
});
