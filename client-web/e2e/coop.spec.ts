// Co-op to the end and its replay, and the ways in which a round ends unsolved.
import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { command, giveUp, party } from "./party";
import { checkScreen, checkScreenWithAxe, saveOtherSize } from "./screen-checks";

test("three friends look, point and solve together, and then replay it", async ({ newPlayer }) => {
  const { ana, bo, cy, all, network, start, seated, checkBothScreens } = await party(newPlayer);
  await start("Co-op", "4x5");
  await seated();
  const given = ana.play.revealed.length;
  const first = await ana.advance(all);
  await expect(bo.tile(first.cell)).toHaveAccessibleName(/Revealed by Ana/);
  await bo.tap(await bo.move(false));
  await expect(ana.page.locator(".score")).toContainText("1 mistake");
  await bo.advance(all);

  await cy.tile(9).click();
  await expect(bo.tile(9)).toHaveAccessibleName(/Cy is looking here/);
  const [tiles, news] = [await bo.recordShown(".tile[data-called]"), await bo.recordShown(".news")];
  await cy.button("Point at").click();
  await expect.poll(tiles).toMatch(/B3.*Cy is pointing here/);
  await expect.poll(news).toMatch(/Cy points at \w+ \(B3\)/);
  await checkBothScreens("coop");
  await expect(bo.tile(9)).not.toHaveAccessibleName(/pointing/);
  await ana.page.locator('.clue[data-clue^="cell"] .clue-text').first().click();
  const clues = await bo.recordShown(".clue[data-called]");
  await ana.button("Point at the clue").click();
  await expect.poll(clues).toMatch(/^.+$/);

  await network.cut();
  await expect(cy.reconnecting).toBeVisible();
  await expect(bo.page.getByRole("list", { name: "Team" })).toContainText("away");
  await expect(bo.tile(9)).not.toHaveAccessibleName(/Cy is looking/);
  const missed = await ana.advance([ana, bo]);
  network.restore();
  await cy.sees(missed);
  for (let turn = 0; ana.hidden > 1; turn++) await all[turn % 3]!.advance(all);
  await cy.tap(await cy.move(true));

  for (const { page } of all) await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  const share = String(bo.play.revealed.filter(({ seat }) => seat === bo.seat).length);
  await expect(ana.page.getByRole("row", { name: /^Bo/ }).getByRole("cell")).toHaveText([share, "1", "+5"]);
  await expect(bo.revealed).toHaveCount(20);
  await checkBothScreens("recap-team");

  const caption = bo.page.locator(".replay-caption");
  const scrubber = bo.page.getByRole("slider", { name: "Moment" });
  await scrubber.fill("0");
  await expect(bo.revealed).toHaveCount(given);
  await bo.button("Next moment").click();
  await expect(caption).toContainText("Ana proved");
  await expect(bo.tile(first.cell)).toHaveAttribute("data-state", String(first.state));
  await bo.button("Next moment").click();
  await expect(caption).toContainText("Bo made a mistake");
  await expect(bo.revealed).toHaveCount(given + 1);
  await checkScreenWithAxe(bo.page, "phone", "replay");
  await saveOtherSize(bo.page, "replay");
  await bo.button("Previous moment").click();
  await expect(scrubber).toHaveValue("1");
  await bo.button("Play the replay").click();
  await expect.poll(() => bo.revealed.count()).toBeGreaterThan(given + 1);
  await bo.button("Pause").click();
  await scrubber.fill(String(19 - given));
  await bo.button("Play the replay").click();
  await expect(bo.revealed).toHaveCount(20);
  await expect(bo.button("Play the replay")).toBeVisible();
});

test("spectators and those who gave up can only read, until everyone has given up", async ({ newPlayer }) => {
  const { ana, bo, cy, all, enter, start, seated } = await party(newPlayer);
  await start("Co-op", "4x5");
  await seated();
  const dee = await enter(await newPlayer(PHONE), "Dee", "/watch");
  await expect(dee.page.getByText("You are watching this round")).toBeVisible();

  await bo.button("Give up").click();
  await checkScreenWithAxe(bo.page, "phone", "give-up");
  await saveOtherSize(bo.page, "give-up");
  await bo.button("Keep playing").click();
  await bo.advance([...all, dee]);
  await giveUp(bo);
  await expect(bo.page.getByText("You gave up")).toBeVisible();
  for (const reader of [bo, dee]) {
    const before = reader.sent.length;
    await reader.tile((await reader.move(true)).cell).click();
    for (const key of "abcdefghijklmnopqrstuvwxyz") await reader.page.keyboard.press(key);
    await expect(reader.page.locator(".answer")).toHaveCount(0);
    await ana.advance([...all, dee]);
    expect(reader.sent.slice(before).filter(({ type }) => type === "tap" || type === "hint")).toEqual([]);
  }
  await checkScreen(bo.page, "phone", "gave-up");

  for (const player of [ana, cy]) await giveUp(player);
  await expect(dee.page.getByRole("heading", { name: "Not solved this time" })).toBeVisible();
  await expect(dee.page.getByText("Everyone gave up.")).toBeVisible();
  await expect(bo.revealed).toHaveCount(20);
  await bo.button("Previous moment").click();
  await expect(bo.revealed).toHaveCount(ana.play.revealed.length);
  await checkScreenWithAxe(bo.page, "phone", "recap-unsolved");
  await saveOtherSize(bo.page, "recap-unsolved");
});

test("a round ends when its time is up", async ({ newPlayer }) => {
  const { ana, all, code } = await party(newPlayer);
  // The form offers nothing under a minute.
  await command(ana.page, { type: "start", room: code, mode: "coop", size: "3x3", time_limit: 2 });
  for (const { page } of all) {
    await expect(page.getByRole("heading", { name: "Not solved this time" })).toBeVisible();
    await expect(page.getByText("Time ran out")).toBeVisible();
  }
});
