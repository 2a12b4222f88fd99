// A room off the straight path: Back, another page in the same tab, a lost connection and a restart.
import { expect } from "@playwright/test";
import { DESKTOP, SMALL_PHONE, test } from "./fixtures";
import { command, giveUp, party } from "./party";
import {
  card,
  chatField,
  chooseOptions,
  confirmIt,
  enter,
  heading,
  host,
  openChat,
  openOptions,
  option,
  startRound,
} from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";
import { OPERATOR_TOKEN } from "./server";

test("those who press Back or go to the daily leave their hands and hosting to whoever stays", async ({
  newPlayer,
  server,
}) => {
  await server.kill();
  server.flags.grace = "2";
  await server.start();
  const [ana, bo, cy] = [
    await newPlayer(DESKTOP),
    await newPlayer(SMALL_PHONE),
    await newPlayer(SMALL_PHONE),
  ];
  const link = await host(ana, "Ana");
  await bo.page.goto("/");
  await bo.page.getByLabel("Or type a room’s code").fill(link.slice(-6));
  await bo.page.keyboard.press("Enter");
  await bo.giveName("Bo");
  await expect(bo.button("People and room")).toBeVisible();
  await enter(cy, link, "Cy");
  await startRound(ana, "Split clues");
  for (const player of [ana, bo, cy]) await player.settled();

  await bo.page.goBack();
  await ana.page.getByRole("link", { name: "Hunchless" }).click();
  await ana.page.locator('a[href="/daily"]').first().click();
  await expect.poll(() => cy.play.revealed.every(({ clue, holder }) => holder === null || clue)).toBe(true);
  await expect(cy.page.getByRole("button", { name: "Deal", exact: true })).toBeVisible();
  await giveUp(cy);
  await expect(cy.page.getByText("The others had left or lost their connection")).toBeVisible();
  await expect(cy.page.locator(".replay-caption")).toContainText("The solution");
  await expect(cy.page.locator(".replay .tile:not([data-state])")).toHaveCount(0);
  await checkScreen(cy.page, "phone", "recap-absent");

  await bo.page.goForward();
  await expect(heading(bo, "Not solved this time")).toBeVisible();
  await server.switch("rooms", "off");
  await ana.page
    .locator(".way-back")
    .getByRole("link", { name: link.slice(-6) })
    .click();
  await expect(heading(ana, "Not solved this time")).toBeVisible();
});

test("a race outlasts its server, and a move that is too late is not dropped in silence", async ({
  newPlayer,
  server,
}) => {
  const { ana, bo, cy, code, network, start, seated } = await party(newPlayer);
  await openChat(bo);
  await start("Race", "3x3", 10);
  await seated();
  await expect(chatField(bo)).toBeHidden();
  while (bo.hidden > 1) await bo.advance();
  const last = await bo.move(true);

  await server.kill();
  await bo.tap(last);
  server.clockShift += 3_600_000;
  await server.start();
  await expect(bo.page.getByText("The others are still racing")).toBeVisible();

  await network.cut();
  await cy.tap(await cy.move(true));
  await command(ana.page, { type: "room", room: code, do: "end_round" });
  network.restore();
  await expect(heading(cy, "Bo wins!")).toBeVisible();
  await expect(
    cy.page.getByText("Your last move reached the server after the round had ended"),
  ).toBeVisible();
  await expect(bo.page.getByText("Your last move")).toHaveCount(0);

  await server.switch("rooms", "off");
  await expect(ana.page.locator(".switched-off")).toBeVisible();
  await expect(ana.page.getByRole("button", { name: /^Start the/ })).toHaveCount(0);

  await network.cut();
  const headers = { Authorization: `Bearer ${OPERATOR_TOKEN}` };
  await fetch(`${server.adminUrl}/api/rooms/${code}/close`, { method: "POST", headers });
  await expect(heading(bo, "This room has been closed")).toBeVisible();
  network.restore();
  await expect(heading(cy, "This room has been closed")).toBeVisible();
  await cy.page.goto("/");
  await expect(cy.page.locator(".switched-off")).toBeVisible();
  await expect(cy.page.locator(".way-back")).toHaveCount(0);
});

test("a page that only watches says what that means for its player's seat", async ({ newPlayer }) => {
  const [ana, bo] = [await newPlayer(SMALL_PHONE), await newPlayer(SMALL_PHONE)];
  const link = await host(ana, "Ana");
  await enter(bo, `${link}/watch`, "Bo");
  await command(ana.page, { type: "room", room: link, do: "configure", locked: true });
  await bo.page.goto(link);
  await expect(bo.page.getByText("While the room is locked, you cannot take a seat")).toBeVisible();
  await expect(bo.page.getByRole("link", { name: "Take a seat" })).toHaveCount(0);

  await ana.page.goto(`${link}/screen`);
  await ana.page.getByRole("button", { name: /^Start the/ }).click();
  await ana.settled();
  await checkScreenWithAxe(ana.page, "phone", "seat-reminder");
  await ana.page.locator(".seat-reminder").getByRole("link", { name: "Go to your seat" }).click();
  await expect(ana.button("Give up")).toBeVisible();
  await ana.advance([ana, bo]);
});

test("a reload keeps the host's choices and a dismissed briefing, and brings nobody back who left", async ({
  newPlayer,
}) => {
  const [ana, bo] = [await newPlayer(SMALL_PHONE), await newPlayer(SMALL_PHONE)];
  await enter(bo, await host(ana, "Ana"), "Bo");
  await card(ana, "Split clues").check();
  await chooseOptions(ana, { size: "4x4" });
  await ana.page.reload();
  await expect(card(ana, "Split clues")).toBeChecked();
  await expect(ana.page.locator(".round-options summary")).toContainText("4×4");
  await openOptions(ana);
  await expect(option(ana, "Rows", "4")).toBeChecked();
  await ana.button("Start the round").click();
  await ana.button("Got it").click();
  await ana.page.reload();
  await expect(ana.button("Give up")).toBeVisible();
  await expect(ana.button("Got it")).toHaveCount(0);

  await bo.button("People and room").click();
  await bo.button("Leave the room").click();
  await confirmIt(bo, "Leave the room");
  await expect(heading(bo, "You have left the room")).toBeVisible();
  await expect(ana.page.locator(".briefing")).toContainText(
    "The hand of a player who left has passed to you",
  );
  await bo.page.reload();
  await bo.button("Join again").click();
  await expect(bo.page.getByText("You hold no hand")).toBeVisible();
});
