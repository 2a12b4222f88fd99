// A race from its countdown to its podium, and one with thirty racers.
import { expect } from "@playwright/test";
import { DESKTOP, test } from "./fixtures";
import { giveUp, party } from "./party";
import type { Player } from "./player";
import { crowd } from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";

/** The last move may end the round, and take the board with it. */
async function solve(racer: Player) {
  while (racer.hidden > 1) await racer.advance();
  await racer.tap(await racer.move(true));
}

test("a race is run through a lockout and a lost connection to its podium", async ({ newPlayer }) => {
  const { ana, bo, cy, all, network, enter, start, seated, checkBothScreens } = await party(newPlayer);
  const dee = await enter(await newPlayer(DESKTOP), "Dee", "/screen");
  const countdown = await bo.recordShown('.countdown [role="timer"]');
  await start("Race", "3x4", 10);
  await expect.poll(countdown).toMatch(/[123]/);
  await checkScreen(bo.page, "phone", "countdown");
  await seated();
  await expect(bo.page.locator(".bars .bar-place")).toHaveText(["", "", ""]);
  const given = ana.play.revealed.length;
  await expect(bo.page.locator(".time-left")).toHaveText(/^9:\d\d left$/);
  await expect(bo.button("Hint")).toHaveCount(0);

  await ana.advance();
  for (const { page } of [bo, dee]) {
    await expect(page.getByRole("progressbar", { name: "Ana" })).not.toHaveAttribute("aria-valuenow", "0");
  }
  await expect(bo.page.locator(".bars li").first()).toContainText("Ana");
  await expect(dee.page.locator(".lane").filter({ hasText: "Ana" }).locator(".lane-place")).toHaveText("1");
  await expect(bo.revealed).toHaveCount(given);
  await expect(bo.page.locator(".race-news")).toHaveText("Ana is in the lead.");
  await expect(ana.page.locator(".race-news")).toHaveText("You are in the lead.");

  // The fourth lockout, of 24 seconds, outlasts a reload even on a busy machine.
  const lockout = bo.page.locator(".lockout");
  for (const mistakes of ["1 mistake", "2 mistakes", "3 mistakes", "4 mistakes"]) {
    await expect(lockout).toBeHidden();
    await bo.tap(await bo.move(false));
    await expect(bo.page.locator(".score")).toContainText(mistakes);
    if (mistakes !== "2 mistakes") continue;
    // Choosing a square meanwhile must not make its answers spring up under a finger later.
    await expect(lockout).toBeVisible();
    await bo.choose((await bo.move(true)).cell);
    await expect(lockout).toBeHidden();
    await expect(bo.page.locator(".answers")).toBeHidden();
  }
  await expect(lockout).toHaveText(/Locked out for \d+ s/);
  await bo.page.reload();
  await expect(lockout).toBeVisible();
  const barred = await bo.move(true);
  await bo.tile(barred.cell).click();
  await bo.page.locator(".board").evaluate((board) => {
    // Every letter but W, which would begin a what-if.
    for (const key of "abcdefghijklmnopqrstuvxyz")
      board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await expect(bo.tile(barred.cell)).not.toHaveAttribute("data-state");
  expect(bo.sent.filter(({ type }) => type === "tap")).toHaveLength(4);
  await checkBothScreens("race");

  await network.cut();
  await expect(cy.reconnecting).toBeVisible();
  const offline = await cy.move(true);
  await cy.tap(offline);
  network.restore();
  await cy.sees(offline);

  await expect(ana.button("Watch Cy")).toHaveCount(0);
  await solve(ana);
  await expect(ana.button("Watch Cy")).toBeVisible();
  await expect(bo.page.locator(".race-news")).toHaveText("Ana has finished, in place 1.");
  await checkScreen(ana.page, "desktop", "race-solved");
  await ana.button("Watch Cy").click();
  await expect(ana.page.getByRole("heading", { name: "Cy’s board" })).toBeVisible();
  await cy.advance([cy, ana]);
  await expect(ana.page.locator(".answer")).toHaveCount(0);
  await checkScreen(ana.page, "desktop", "race-watching");
  await ana.button("Back to the standings").click();
  await expect(ana.revealed).toHaveCount(12);

  await solve(cy);
  await expect(cy.button("Watch Bo")).toBeVisible();
  await checkScreenWithAxe(cy.page, "phone", "race-solved");
  expect(dee.received.filter(({ type }) => type === "play" || type === "revealed")).toEqual([]);
  await expect(dee.page.getByRole("gridcell")).toHaveCount(0);
  await expect(lockout).toBeHidden();
  await bo.advance();
  await giveUp(bo);

  for (const { page } of [...all, dee]) {
    await expect(page.getByRole("heading", { name: "Ana wins!" })).toBeVisible();
    await expect(page.getByRole("list", { name: "Podium" }).locator("bdi")).toHaveText(["Ana", "Cy", "Bo"]);
  }
  await expect(bo.page.getByRole("row", { name: /Bo gave up/ }).getByRole("cell")).toHaveText([
    "1",
    "4",
    "+3",
  ]);
  await bo.button("Previous moment").click();
  await expect(bo.revealed).toHaveCount(given + 1);
  await bo.page.getByLabel("Whose board").selectOption({ label: "Cy" });
  await expect(bo.revealed).toHaveCount(12);
  await expect(bo.page.locator(".replay-caption")).toContainText("Cy proved");
  await checkBothScreens("recap-race");
  await checkScreenWithAxe(dee.page, "projector", "recap-race");
});

test("of thirty racers a phone shows the leaders and its own, and the projector all", async ({
  newPlayer,
}) => {
  const { ana, bo, cy, code, enter, start, seated } = await party(newPlayer);
  const dee = await enter(await newPlayer(DESKTOP), "Dee", "/screen");
  await crowd(
    await newPlayer(),
    code,
    Array.from({ length: 27 }, (_, index) => `Pupil ${index + 1}`),
  );
  await start("Race", "4x5");
  await seated();
  for (const racer of [ana, ana, cy]) await racer.advance();
  await bo.tap(await bo.move(false));

  await expect(bo.page.locator(".bars .bar-place")).toHaveText(["1", "2", "30"]);
  await expect(bo.page.locator(".bars bdi")).toHaveText(["Ana", "Cy", "You"]);
  await checkScreen(bo.page, "phone", "race-thirty");
  await bo.button("All 30").click();
  await expect(bo.page.getByRole("progressbar")).toHaveCount(30);
  await expect(dee.page.locator(".runner")).toHaveCount(30);
  for (const runner of await dee.page.locator(".runner").all()) await expect(runner).toBeInViewport();
  await checkScreen(dee.page, "projector", "race-thirty");
});
