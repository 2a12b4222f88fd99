// Reporting a line of chat, a member, a name or a board, and what the operator receives.
import { expect, type Page } from "@playwright/test";
import type { BoardCreated, League, Me, Reports, RoomCreated } from "../src/generated/wire";
import { Bot, seatBots } from "./bots";
import { DESKTOP, SMALL_PHONE, test } from "./fixtures";
import { loseAnswer } from "./network";
import { becomeGuest, solveOverSocket } from "./results";
import { command } from "./party";
import { entry, host, openChat, say } from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";
import { OPERATOR_TOKEN, type Server } from "./server";

const headers = { Authorization: `Bearer ${OPERATOR_TOKEN}` };

/** The operator's queue, oldest first. */
async function queueOf(server: Server) {
  const { reports } = (await (await fetch(`${server.adminUrl}/api/reports`, { headers })).json()) as Reports;
  return reports.reverse();
}

function dialogOn(page: Page) {
  const box = page.locator("dialog.report");
  const button = (name: string) => box.getByRole("button", { name, exact: true });
  return {
    box,
    button,
    choices: box.getByRole("radiogroup").locator("label"),
    quote: box.locator("blockquote"),
    reason: box.getByRole("textbox"),
    alert: box.getByRole("alert"),
    async choose(name: string) {
      await box.getByRole("radio", { name }).check();
      await button("Next").click();
    },
    async sendAndClose() {
      await button("Send report").click();
      await expect(box.getByRole("heading", { name: "Report sent" })).toBeFocused();
      await page.keyboard.press("Escape");
      await expect(box).toHaveCount(0);
    },
  };
}

const requestAs = (page: Page, path: string, data: object) =>
  page.request.post(path, { data, headers: { Origin: new URL(page.url()).origin } });

async function post<Reply>(page: Page, path: string, data: object) {
  const response = await requestAs(page, path, data);
  await expect(response).toBeOK();
  return (await response.json()) as Reply;
}

test("a line of chat is reported once, though its first answer is lost", async ({ server, newPlayer }) => {
  const ana = await newPlayer(SMALL_PHONE);
  const { page } = ana;
  const dialog = dialogOn(page);
  const room = (await host(ana, "Ana", 8)).slice(-6);
  const bo = await Bot.join(server, room, "Bo");
  await openChat(ana);
  await say(ana, "Hello all");
  await expect(ana.button("Report a message")).toHaveCount(0);
  const rude = `<b>You</b> are ${"very ".repeat(55)}slow`;
  for (const text of ["Hi", rude, "Sorry"]) await bo.send({ type: "room", room, do: "say", text });
  await expect(page.getByRole("log")).toContainText("Sorry");
  await checkScreen(page, "phone", "report-chat");

  await ana.button("Report a message").dblclick();
  await expect(dialog.choices).toHaveText(["Bo Sorry", `Bo ${rude}`, "Bo Hi"]);
  await dialog.button("Next").click();
  await expect(dialog.alert).toHaveText("Choose one from the list first.");
  await checkScreenWithAxe(page, "phone", "report-choose");
  await dialog.choose("Sorry");
  await dialog.button("Back").click();
  await dialog.choose("slow");
  await expect(dialog.quote).toHaveText(`Bo ${rude}`);
  await dialog.reason.fill("🙂".repeat(302));
  await expect(dialog.alert).toContainText("Too long by 2");
  await dialog.reason.fill("Rude\nto me");

  await loseAnswer(page, "**/api/reports");
  await dialog.button("Send report").click();
  await expect(dialog.alert).toContainText("The server did not answer");
  expect(await queueOf(server)).toHaveLength(1);
  await expect(dialog.alert).toBeInViewport({ ratio: 1 });
  await expect(dialog.button("Send report")).toBeInViewport({ ratio: 1 });
  await checkScreenWithAxe(page, "phone", "report-failed");
  await dialog.sendAndClose();
  await expect(ana.button("Report a message")).toBeFocused();
  const [report, ...others] = await queueOf(server);
  expect(others).toEqual([]);
  expect(report).toMatchObject({ kind: "chat", name: "Bo", room, reporter: { name: "Ana" } });
  expect(report!.reason).toMatch(/^Rude\sto me$/);
  expect(report!.lines.filter(({ reported }) => reported)).toMatchObject([{ text: rude }]);

  // A host finds it among a member's tools too.
  await ana.button("Close the chat").click();
  await entry(ana, "Bo").getByRole("button").click();
  await entry(ana, "Bo").getByRole("button", { name: "Report someone" }).click();
  await dialog.sendAndClose();
  expect(await queueOf(server)).toMatchObject([
    { kind: "chat" },
    { kind: "member", name: "Bo", reason: null },
  ]);
});

test("a spectator reports a member by keyboard, through a round's start and being removed", async ({
  server,
  newPlayer,
}) => {
  const [owner, cy] = [await newPlayer(), await newPlayer(SMALL_PHONE)];
  const { page } = cy;
  const dialog = dialogOn(page);
  await becomeGuest(owner.page, "Ana");
  const { board } = await post<BoardCreated>(owner.page, "/api/boards", { level: 1, size: "3x3" });
  const { code: room } = await post<RoomCreated>(owner.page, "/api/rooms", { seats: 16 });
  await command(owner.page, { type: "join", room }, "join");
  await seatBots(server, room, [
    ...Array.from({ length: 12 }, (_, index) => `Bot ${index}`),
    "Zoë",
    "Zoltan",
  ]);
  await becomeGuest(page, "Cy");
  await page.goto(`/r/${room}/watch`);

  await cy.button("Report someone").press("Enter");
  await expect(dialog.choices).toHaveCount(15);
  await expect(dialog.button("Next")).toBeInViewport({ ratio: 1 });
  await checkScreen(page, "phone", "report-members");
  await page.keyboard.press("Tab");
  await page.keyboard.type("zo");
  await expect(dialog.choices).toHaveText(["Zoë", "Zoltan"]);
  for (const key of ["Tab", "Space", "Tab"]) await page.keyboard.press(key);
  await expect(dialog.button("Close")).toBeFocused();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(dialog.quote).toHaveText("Zoë");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Their ");

  await command(owner.page, { type: "start", room, mode: "coop", board }, "start");
  await expect(dialog.box.getByRole("status")).toContainText("A round has started");
  await expect(page.locator(".board")).toBeAttached();
  await page.keyboard.type("name");
  await checkScreen(page, "phone", "report-round");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

  await cy.button("People and room").click();
  await checkScreen(page, "phone", "report-sheet");
  await cy.button("Report someone").click();
  await expect(dialog.box).toContainText("To report this board’s words, choose the host.");
  await dialog.choose("Zoë");
  await expect(dialog.reason).toHaveValue("Their name");
  await command(owner.page, { type: "room", room, do: "kick", seat: cy.seat! }, "kick");
  await expect(page.locator(".outside")).toBeAttached();
  await dialog.sendAndClose();
  expect(await queueOf(server)).toMatchObject([
    { kind: "member", name: "Zoë", room, reason: "Their name", reporter: { name: "Cy" } },
  ]);
});

test("a name is reported from a ranking and a league, and a refusal keeps the reason", async ({
  server,
  newPlayer,
}) => {
  await server.kill();
  // Loopback is otherwise exempt from rate limits. No test connects from this range.
  server.flags = { "rate-limit-exempt": "192.0.2.0/24" };
  await server.start();
  const [bo, ana] = [await newPlayer(), await newPlayer(SMALL_PHONE)];
  const { page } = ana;
  const dialog = dialogOn(page);
  await becomeGuest(bo.page, "Bo");
  await solveOverSocket(bo.page, { mode: "daily" });
  const { invite } = await post<League>(bo.page, "/api/leagues", { name: "Office" });
  const { id: player } = ((await (await bo.page.request.get("/api/me")).json()) as Me).player!;
  await bo.page.goto("/rankings");
  await expect(bo.page.getByRole("rowheader")).toHaveText(["Bo (you)"]);
  await expect(bo.button("Report")).toHaveCount(0);

  await page.goto("/rankings");
  await expect(ana.button("Report a name")).toBeVisible();
  await checkScreen(page, "phone", "report-ranking");
  await ana.button("Report a name").click();
  await expect(dialog.box).toContainText("Sending makes you a guest");
  await dialog.sendAndClose();
  expect(await queueOf(server)).toMatchObject([
    { kind: "name", player: { id: player }, reporter: { guest: true } },
  ]);

  await post(page, "/api/leagues/join", { invite });
  await page.getByRole("link", { name: "Leagues" }).click();
  await page.getByRole("region", { name: "Office" }).getByRole("button", { name: "Report a name" }).click();
  await dialog.reason.fill("In my league");
  await page.goBack();
  await expect(dialog.box).toHaveCount(0);
  await page.goForward();
  await expect(page.getByRole("region", { name: "Office" })).toBeVisible();
  await checkScreen(page, "phone", "report-league");
  await ana.button("Report a name").click();
  await dialog.sendAndClose();
  expect((await queueOf(server))[1]).toMatchObject({ player: { id: player }, reason: "In my league" });

  await page.request.put(`${server.adminUrl}/api/players/${player}/ban`, { headers, data: { banned: true } });
  await ana.button("Report a name").click();
  await expect(dialog.reason).toHaveValue("");
  await dialog.reason.fill("Again");
  await dialog.button("Send report").click();
  await expect(dialog.alert).toContainText("There is nothing left to report");
  for (let sent = 0; sent < 10; sent++) await requestAs(page, "/api/reports", { player });
  await dialog.button("Send report").click();
  await expect(dialog.alert).toContainText(/limits how many reports.* Try again in /);
  await expect(dialog.reason).toHaveValue("Again");
});

test("a board is reported from its link and its result, and a name from its table", async ({
  server,
  newPlayer,
}) => {
  const [maker, ana] = [await newPlayer(), await newPlayer(DESKTOP)];
  const { page } = ana;
  const dialog = dialogOn(page);
  await becomeGuest(maker.page, "Mo");
  const title = "A <rude> title";
  const { board } = await post<BoardCreated>(maker.page, "/api/boards", { level: 1, size: "3x3", title });
  await maker.page.goto(`/b/${board}`);
  await expect(maker.page.getByLabel("Link to this board")).toBeVisible();
  await expect(maker.button("Report")).toHaveCount(0);
  await becomeGuest(maker.page, "Bo");
  const copying = await solveOverSocket(maker.page, { mode: "shared", board });

  await page.goto(`/b/${board}`);
  await ana.button("Report this board").click();
  await expect(dialog.quote).toHaveText(`${title} from Mo`);
  await checkScreen(page, "desktop", "report-board");
  await dialog.sendAndClose();

  await solveOverSocket(page, { mode: "shared", board }, { copying });
  await page.reload();
  await page.locator('a[href^="/play/"]').click();
  await ana.button("Report this board").click();
  await dialog.reason.fill("Its lines too");
  await dialog.sendAndClose();
  await checkScreen(page, "desktop", "report-result");

  await page.getByRole("link", { name: "See the results" }).click();
  await expect(page.getByRole("rowheader")).toHaveCount(2);
  await expect(ana.button("Report this board")).toBeVisible();
  await checkScreen(page, "desktop", "report-table");
  await ana.button("Report a name").click();
  await dialog.sendAndClose();
  expect(await queueOf(server)).toMatchObject([
    { kind: "board", name: "Mo", board, words: [{ text: title }], reason: null },
    { kind: "board", name: "Mo", board, reason: "Its lines too" },
    { kind: "name", name: "Bo", board },
  ]);
});
