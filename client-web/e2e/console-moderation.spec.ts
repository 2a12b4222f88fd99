// Moderating in the console: the queue of reports, and players' pages.
import { expect, type Locator, type Page } from "@playwright/test";
import { Bot } from "./bots";
import { confirm, menuLink, newGuest, openConsole, pollNow, press, rows, unlock } from "./console-actions";
import { SMALL_PHONE, test } from "./fixtures";
import { audit, solveOverSocket, submit } from "./results";
import { checkScreen } from "./screen-checks";

const MARKUP = "<b>Zoë</b> & co";
const ARABIC = "مرحبا 12!";
const LONG = "W".repeat(30);

const outcome = (scope: Page | Locator) => scope.locator(".outcome:not(:empty)");

async function rename(scope: Locator, name: string) {
  await press(scope, "Rename");
  await scope.getByLabel("New name").fill(name);
  await scope.getByLabel("New name").press("Enter");
}

test("an operator works through reports of a line of chat, a board and a name", async ({
  server,
  newPlayer,
}) => {
  const page = await openConsole(server, newPlayer, "#/reports");
  await expect(page.getByText("No open reports")).toBeVisible();

  const ana = await newGuest(newPlayer, "Ana");
  const room = await ana.host();
  const troll = await Bot.join(server, room, MARKUP);
  for (const text of ["before", `<i>rude</i> ${ARABIC}`, "x".repeat(300)])
    await troll.send({ type: "room", room, do: "say", text });
  const said = () => ana.received.flatMap((message) => (message.type === "said" ? message : []));
  await expect.poll(said).toHaveLength(3);
  await ana.report({ room, seat: troll.seat, line: said()[1]!.number, reason: "<u>unkind</u>" });
  await pollNow(page);
  const chat = page.getByRole("article", { name: "A line of chat by" });
  await expect(chat.getByRole("heading")).toHaveText(`A line of chat by ${MARKUP}`);
  await expect(chat.locator("dd")).toHaveText([
    "Ana",
    "<u>unkind</u>",
    room,
    /^Feb 10, 2027/,
    /^Mar 12, 2027/,
  ]);
  await expect(chat.getByRole("listitem")).toHaveText([
    /^\d.*before$/,
    /^Reported.*<i>rude<\/i> مرحبا 12!$/,
    /^\d.*x$/,
  ]);

  const maker = await newGuest(newPlayer, ARABIC);
  const link = await maker.makeBoard("A <nasty> title");
  await ana.report({ board: link });
  await ana.report({ player: maker.id });
  await pollNow(page);
  await expect(menuLink(page, "Reports")).toHaveText("Reports 3 open");
  await expect(page.getByRole("article")).toHaveCount(1);
  await press(page, "Show 2 new");
  const board = page.getByRole("article", { name: "A board by" });
  const name = page.getByRole("article", { name: "The name" });
  await expect(board.getByRole("listitem")).toHaveText(["The title: A <nasty> title"]);
  await expect(board.getByRole("button")).toHaveText(["Withdraw the board", "Ban", "Resolve"]);
  await audit(page, "console-reports");

  const other = await page.context().newPage();
  await other.goto("/#/reports");
  await unlock(other);
  await expect(other.getByRole("article")).toHaveCount(3);

  await confirm(board, "Withdraw the board", "cannot be undone");
  await expect(outcome(board)).toHaveText(`Board ${link} is withdrawn.`);
  expect((await ana.page.request.get(`/api/boards/${link}`)).status()).toBe(404);
  await confirm(board, "Withdraw the board", "cannot be undone");
  await expect(outcome(board)).toHaveText(`Nothing changed: board ${link} was already withdrawn.`);
  await rename(name, "Plain");
  await expect(name.getByRole("button", { name: "Rename" })).toBeFocused();
  await expect(board.locator("dd").first()).toHaveText("Plain");
  await confirm(chat, "Clear their chat", "cannot be undone");
  await expect(outcome(chat)).toContainText("is cleared");
  await confirm(chat, "Ban", "they lose this account for good");
  await expect(chat.getByText("Banned", { exact: true })).toBeVisible();
  await chat.getByRole("button", { name: "Resolve" }).dblclick();
  await expect(outcome(chat)).toHaveText("The report is now resolved.");
  await expect(menuLink(page, "Reports")).toHaveText("Reports 2 open");

  const stale = other.getByRole("article", { name: "A line of chat by" });
  await press(stale, "Resolve");
  await expect(outcome(stale)).toHaveText("Nothing changed: the report was already resolved.");

  await page.getByRole("link", { name: "Resolved" }).click();
  await page.reload();
  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(chat).toContainText("<i>rude</i>");
  await press(chat, "Reopen");
  await expect(menuLink(page, "Reports")).toHaveText("Reports 3 open");
  await page.goBack();
  await expect(page.getByRole("article")).toHaveCount(3);
});

test("an operator finds a player, renames and bans them, and lifts the ban", async ({
  server,
  newPlayer,
}) => {
  const zoe = await newGuest(newPlayer, MARKUP);
  const reporter = await newGuest(newPlayer, "Zoe's friend");
  const room = await zoe.host();
  await zoe.send({ type: "room", room, do: "say", text: "a secret" });
  await solveOverSocket(zoe.page, { mode: "free", size: "3x3", level: 1 });
  for (const title of ["First", "Second"]) await zoe.makeBoard(title);
  await reporter.report({ player: zoe.id });

  const page = await openConsole(server, newPlayer, "#/players", SMALL_PHONE);
  await expect(page.getByText("Nobody is banned")).toBeVisible();
  await submit(page, "Name or player id", "ZOE");
  await expect(rows(page, "Players found")).toContainText(["Zoe's friend", MARKUP]);
  await submit(page, "Name or player id", "a/b?c#d&%");
  await expect(page.getByText(/No player’s name has “.a\/b\?c#d&%.” in it/)).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Name or player id")).toHaveValue("ZOE");
  await page.reload();
  await page.getByRole("link", { name: MARKUP }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await expect(rows(page, "Their rooms")).toContainText([room]);
  await expect(rows(page, "Their results")).toContainText([/Free play.*3×3, level 1.*Solved in/]);
  await expect(page.getByRole("article")).toContainText([`The name ${MARKUP}`]);
  const account = page.locator("section", { has: page.getByRole("heading", { name: "Account" }) });
  await expect(account).toContainText("1 line kept");
  await expect(page.locator("main")).not.toContainText("a secret");

  await rename(account, `${LONG}W`);
  await expect(account.getByRole("alert")).toContainText("at most 30 characters");
  await checkScreen(page, "small-phone", "console-rename");
  await submit(page, "New name, up to 30 characters", LONG);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(LONG);
  await expect(rows(page, "Their rooms")).toContainText([LONG]);
  await rename(account, LONG);
  await expect(outcome(account)).toContainText("Nothing changed: they were already called");
  await audit(page, "console-player");

  await confirm(account, "Clear their chat", "cannot be undone");
  await expect(account).toContainText("0 lines kept");
  const boards = page.getByRole("list", { name: "Boards" }).getByRole("listitem");
  await confirm(boards.filter({ hasText: "First" }), "Withdraw the board", "cannot be undone");
  await expect(boards).toHaveText([/^Second/]);
  await expect(page.getByText(/^Board \S+ is withdrawn/)).toBeFocused();
  await confirm(account, "Withdraw all their boards", "cannot be undone");
  await expect(page.getByText("They have no board with a link")).toBeVisible();

  await account.getByRole("button", { name: "Ban" }).dblclick();
  await expect(account.getByRole("button", { name: "Cancel" })).toBeFocused();
  await expect(await zoe.page.request.get("/api/me/history")).toBeOK();
  await press(account, "Ban");
  await expect(account.getByRole("button", { name: "Lift the ban" })).toBeFocused();
  await expect(await zoe.page.request.get("/api/me/history")).not.toBeOK();

  await page.goBack();
  const bans = page.getByRole("list", { name: "Bans" });
  await expect(bans).toContainText(LONG);
  await audit(page, "console-players");
  await press(bans, "Lift the ban");
  await expect(outcome(bans)).toContainText("a guest cannot sign in to the account again");

  await menuLink(page, "Actions").click();
  const verbs = [
    "unbanned",
    "banned",
    "withdrew every board of",
    "withdrew a board of",
    "cleared the chat of",
    "renamed",
  ];
  await expect(rows(page, "Actions").locator(".long")).toHaveText(
    verbs.map((verb) => `${verb} player ${LONG}`),
  );
  await audit(page, "console-actions");
  await page.getByRole("link", { name: LONG }).first().click();
  await expect(page).toHaveURL(`/#/players/${zoe.id}`);
  await page.goto("/#/players/nobody");
  await expect(page.getByText("It may have been deleted")).toBeVisible();
});
