// Who is in a room and who runs it: the host's tools, seats and spectators, presence, and the projector.
import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { Network } from "./network";
import { Player } from "./player";
import {
  card,
  chatLines,
  confirmIt,
  enter,
  entry,
  flip,
  heading,
  host,
  openChat,
  requestToJoin,
  say,
  startRound,
  useOn,
} from "./room-actions";

test("the host renames, mutes, locks, removes and hands over", async ({ newPlayer }) => {
  const [ana, bo, cy] = [await newPlayer(PHONE), await newPlayer(), await newPlayer()];
  const link = await host(ana, "Ana");
  await enter(bo, link, "Bo");
  await expect(bo.page.getByRole("switch")).toHaveCount(0);
  await expect(entry(bo, "Ana").getByRole("button")).toHaveCount(0);

  for (const [player, from, to] of [
    [bo, "Bo", "Rude"],
    [ana, "Rude", "Bob"],
  ] as const) {
    await entry(player, from).locator(".member").click();
    await player.page.getByLabel("Name in this room").fill(to);
    await player.button("Rename").click();
    for (const each of [ana, bo]) await expect(entry(each, to)).toBeVisible();
  }
  await useOn(ana, "Bob", "Mute");
  await expect(entry(bo, "Bob")).toContainText("muted");
  await useOn(ana, "Bob", "Unmute");
  await expect(entry(bo, "Bob")).not.toContainText("muted");

  await flip(ana, "Lock the room", true);
  await requestToJoin(cy, link, "Cy");
  await expect(heading(cy, "This room is locked")).toBeVisible();
  await flip(ana, "Lock the room", false);
  await cy.button("Try again").click();

  await useOn(ana, "Cy", "Remove");
  await ana.button("Cancel").click();
  await expect(entry(cy, "Cy")).toBeVisible();
  await useOn(ana, "Cy", "Remove", { confirm: true });
  await expect(heading(cy, "closed this room to you")).toBeVisible();
  await cy.page.reload();
  await expect(heading(cy, "closed this room to you")).toBeVisible();
  await expect(entry(bo, "Cy")).toHaveCount(0);

  await useOn(ana, "Bob", "Make host", { confirm: true });
  await expect(ana.page.getByText("Waiting for Bob")).toBeVisible();
  await expect(ana.page.getByRole("switch")).toHaveCount(0);
  await expect(bo.button("Start the round")).toBeVisible();
});

test("in mid-round the host answers join requests, and ends the round", async ({ newPlayer }) => {
  const [ana, bo, cy] = [await newPlayer(PHONE), await newPlayer(), await newPlayer()];
  const link = await host(ana, "Ana");
  await flip(ana, "Approve newcomers", true);
  await ana.button("Start the round").click();
  const move = await ana.advance();

  await requestToJoin(bo, link, "Bo");
  await expect(heading(bo, "Waiting to be let in")).toBeVisible();
  await ana.button("At the door: Bo").click();
  await ana.button("Let in").click();
  await bo.sees(move);

  await requestToJoin(cy, link, "Cy");
  // Or the knock that Ana answers below could be this one, which is about to be withdrawn.
  await expect(ana.page.locator(".join-requests")).toContainText("Cy");
  await cy.button("Stop waiting").click();
  await expect(heading(ana, "Waiting to come in")).toBeHidden();
  await cy.button("Join again").click();
  await expect(heading(cy, "Waiting to be let in")).toBeVisible();
  await ana.button("Turn away").click();
  await confirmIt(ana, "Turn away");
  await expect(heading(cy, "closed this room to you")).toBeVisible();

  await ana.button("End the round").click();
  await confirmIt(ana, "End the round");
  await expect(bo.page.getByText("Waiting for Ana to start the next round")).toBeVisible();
  await expect(ana.page.getByRole("dialog")).toBeHidden();
  await expect(ana.button("Start the next round")).toBeVisible();
});

test("a full room offers to watch, and seats change hands only by choice", async ({ server, newPlayer }) => {
  const [ana, bo, cy] = [await newPlayer(), await newPlayer(), await newPlayer(PHONE)];
  const link = await host(ana, "Ana", 2);
  await enter(bo, link, "Bo");
  await requestToJoin(cy, link, "Cy");
  await expect(heading(cy, "This room is full")).toBeVisible();
  await cy.page.getByRole("link", { name: "Watch" }).click();
  await expect(cy.page).toHaveURL(`${link}/watch`);
  await expect(cy.page.getByText("Every seat is taken for now")).toBeVisible();
  await expect(ana.page.getByText("1 watching")).toBeVisible();

  await bo.button("Stand and watch").click();
  await expect(bo.page).toHaveURL(`${link}/watch`);
  await bo.page.reload();
  await expect(entry(bo, "Bo")).toContainText("watching");
  await cy.page.getByRole("link", { name: "Take a seat" }).click();
  await expect(ana.page.getByRole("list", { name: "Players" }).locator("bdi")).toHaveText(["Ana", "Cy"]);

  await cy.button("Leave the room").click();
  await confirmIt(cy, "Leave the room");
  await expect(heading(cy, "You have left the room")).toBeVisible();
  await server.kill();
  for (const player of [ana, bo, cy]) await expect(player.reconnecting).toBeVisible();
  await server.start();
  for (const player of [ana, bo, cy]) await expect(player.reconnecting).toBeHidden();
  await expect(ana.page.getByText("1 watching")).toBeVisible();
  await expect(heading(ana, "Players (1 of 2)")).toBeVisible();
  await cy.button("Join again").click();
  await expect(heading(ana, "Players (2 of 2)")).toBeVisible();
});

test("a gone host has a stand-in until they return, unless hosting is pinned", async ({
  server,
  newPlayer,
}) => {
  await server.kill();
  server.flags = { grace: "1" };
  await server.start();
  const [ana, bo] = [await newPlayer(PHONE), await newPlayer()];
  const network = await Network.of(ana.page);
  await enter(bo, await host(ana, "Ana"), "Bo");

  await network.cut();
  await expect(entry(bo, "Bo")).toContainText("stand-in host");
  await expect(entry(bo, "Ana")).toContainText("hosts on return · gone");
  await expect(bo.button("Start the round")).toBeVisible();
  network.restore();
  await expect(bo.page.getByText("Waiting for Ana")).toBeVisible();

  await flip(ana, "Pin hosting", true);
  await network.cut();
  await expect(entry(bo, "Ana")).toContainText("host · gone");
  await expect(bo.page.getByText("Waiting for Ana")).toBeVisible();
});

test("two tabs are one player, who is away until one of them shows again", async ({ newPlayer }) => {
  const [ana, bo] = [await newPlayer(), await newPlayer()];
  const link = await host(ana, "Ana");
  await enter(bo, link, "Bo");
  const tab = new Player(await bo.page.context().newPage());
  await tab.page.goto(link);
  await openChat(ana, bo, tab);
  const hide = ({ page }: Player, value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await hide(bo, true);
  await hide(tab, true);
  await expect(entry(ana, "Bo")).toContainText("away");
  await hide(tab, false);
  await expect(entry(ana, "Bo")).toContainText("here");
  await say(tab, "Twice me");
  for (const player of [ana, bo]) await expect(chatLines(player)).toHaveText(["Bo Twice me"]);
  await expect(heading(ana, "Players (2 of 64)")).toBeVisible();

  await ana.button("Start the round").click();
  await tab.advance([ana, bo, tab]);
  await tab.page.close();
  await bo.advance([ana, bo]);
});

test("a teacher hosts from the projector without playing, and starts the round they chose", async ({
  newPlayer,
}) => {
  const [teacher, pupil] = [await newPlayer(), await newPlayer(PHONE)];
  const { page } = teacher;
  const link = await host(teacher, "Ms Lima");
  await teacher.button("Stand and watch").click();
  await expect(heading(teacher, "Players (0 of 64)")).toBeVisible();
  await page.goto(`${link}/screen`);
  await teacher.button("Start the round").click();
  await expect(page.getByRole("alert")).toContainText("Nobody has a seat yet");

  await enter(pupil, `http://${await page.locator(".poster p b").textContent()}`, "Bo");
  await teacher.button("Choose").click();
  await expect(card(teacher, "Split clues")).toHaveAccessibleName("Split clues Needs 2 players");
  await startRound(teacher, "Split clues");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Split clues needs 2 to 8 players");

  await startRound(teacher, "Race", { size: "3x3", minutes: 5 });
  await expect(pupil.page.getByRole("gridcell")).toHaveCount(9);
  expect(teacher.sent.findLast(({ type }) => type === "start")).toMatchObject({
    mode: "race",
    time_limit: 300,
  });
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  await teacher.button("People and room").click();
  await teacher.button("End the round").click();
  await confirmIt(teacher, "End the round");
  await teacher.button("Choose").click();
  await expect(card(teacher, "Race")).toBeChecked();
});
