// The operators' console: its token, the overview, the switches and the audit log.
import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import type { ActorReport, Overview } from "../src/generated/wire";
import { Bot } from "./bots";
import { amendReplies, menuLink, newGuest, openConsole, pollNow, rows, unlock } from "./console-actions";
import { DESKTOP, test } from "./fixtures";
import { audit, becomeGuest, solveOverSocket } from "./results";
import { OPERATOR_TOKEN } from "./server";

const NOTICE = "Back <b>soon</b>";

test("an operator unlocks the console, sees a room in play and flips switches", async ({
  server,
  newPlayer,
}) => {
  const { page } = await newPlayer({ ...DESKTOP, baseURL: server.adminUrl });
  await page.goto("/");
  await unlock(page, "not the token at all");
  await expect(page.getByRole("alert")).toContainText("not this server’s operator token");
  await audit(page, "console-gate");
  await unlock(page, ` ${OPERATOR_TOKEN} `);
  await expect(page.getByText("Nothing is loaded")).toBeVisible();
  await expect(rows(page, "Nodes")).toContainText(["Serving"]);

  const ana = await newGuest(newPlayer, "Ana");
  const code = await ana.host();
  const bo = await Bot.join(server, code, "Bo");
  await ana.send({ type: "start", room: code, mode: "coop", size: "4x5" });
  await bo.advance(1);
  await expect(page.getByRole("img", { name: /^Moves: at most (?!0 )/ })).toBeVisible();
  await expect(page.getByRole("figure", { name: "Loaded" })).toContainText(/1 room.*1 play/);
  await expect(rows(page, "Rooms and plays").filter({ hasText: `Room ${code}` })).toContainText("Co-op");
  await audit(page, "console-overview");

  await menuLink(page, "Switches").click();
  await page.getByRole("switch", { name: "Rooms" }).click();
  await expect(page.getByRole("switch", { name: "Rooms" })).not.toBeChecked();
  await page.getByLabel("Text").fill(NOTICE);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText(`Players see: ${NOTICE}`);
  await ana.page.goto("/");
  await expect(ana.page.getByText(NOTICE)).toBeVisible();
  await expect(ana.page.getByText("Rooms are switched off")).toBeVisible();
  await audit(page, "console-switches");
  await page.getByRole("button", { name: "Take it down" }).click();
  await expect(page.getByRole("status")).toContainText("No notice is up");

  await menuLink(page, "Actions").click();
  await expect(rows(page, "Actions")).toContainText(["notice", "notice", "rooms"]);
  await page.getByRole("button", { name: "Lock" }).click();
  await page.reload();
  await expect(page.getByLabel("Operator token")).toBeVisible();
});

test("trouble is named in words, and so is a server that is away", async ({ server, newPlayer }) => {
  const [{ page }, player] = [await newPlayer({ ...DESKTOP, baseURL: server.adminUrl }), await newPlayer()];
  await player.page.goto("/daily");
  await player.advance();
  // A healthy server has no trouble to report, so some is added to its reply.
  const trouble: Partial<ActorReport> = { set_aside: true, panics: 3, mailbox: 40, latency_ms: 1800 };
  await amendReplies<Overview>(page, "/api/overview", (real) => ({
    ...real,
    actors: real.actors.map((actor) => ({ ...actor, ...trouble })),
    silent_nodes: ["frozen"],
  }));
  await page.goto("/");
  await unlock(page, OPERATOR_TOKEN);
  await expect(rows(page, "Nodes")).toContainText(["Silent", "Serving"]);
  await expect(rows(page, "Rooms and plays").locator(".badge")).toHaveText([
    "Set aside",
    "Panicked 3 times",
    "Backed up",
    "Slow",
  ]);
  await audit(page, "console-trouble");
  await page.unrouteAll({ behavior: "wait" });

  await page.getByRole("link", { name: `Play ${player.play.play}` }).click();
  const entries = page.getByRole("list", { name: "Timeline" }).getByRole("listitem");
  await expect(entries).toHaveText([/Guest revealed [A-H]\d/]);
  await player.advance();
  await pollNow(page);
  await expect(entries).toHaveCount(2);
  await server.kill();
  await expect(page.getByRole("alert")).toContainText("out of date. The server did not answer");
  server.flags = {
    "admin-listen": new URL(server.adminUrl).host,
    "operator-token": "another-token-after-a-leak",
  };
  await server.start();
  await unlock(page, "another-token-after-a-leak");
  await expect(entries).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the overview counts players and games by day, and who came back", async ({ server, newPlayer }) => {
  const { page: regular } = await newPlayer();
  const solve = () => solveOverSocket(regular, { mode: "free", size: "3x3", level: 1 });
  await becomeGuest(regular, "Ana");
  await solve();
  await server.restartOn("2027-02-12");
  await solve();
  await solve();
  await becomeGuest(regular, "Bo");
  await solve();

  const page = await openConsole(server, newPlayer);
  await expect(page.getByRole("figure", { name: "Players by day" })).toContainText(
    /2 today.*1 of them returning/,
  );
  await expect(
    page.getByRole("img", { name: "Finished games by day: at most 3 in the last 30 days" }),
  ).toBeVisible();
  await page.getByText("The same days as a table").click();
  await expect(rows(page, "Days")).toHaveCount(30);
  const day = (index: number) => rows(page, "Days").nth(index).locator("th, td");
  await expect(day(0)).toHaveText(["Feb 12", "2", "1", "3"]);
  await expect(day(1)).toHaveText(["Feb 11", "0", "0", "0"]);
  await expect(day(2)).toHaveText(["Feb 10", "1", "0", "1"]);
  await expect(page.getByText("This server has no backup schedule")).toBeVisible();
});

/** Overwrites the first page of a table in a SQLite file that nothing has open. */
function damageTable(file: string, table: string) {
  const script = `
import sqlite3, sys
query = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?"
database = sqlite3.connect(sys.argv[1])
page, size = database.execute(query, sys.argv[2:]).fetchone()
database.close()
with open(sys.argv[1], "r+b") as file:
    file.seek((page - 1) * size)
    file.write(b"x" * size)`;
  execFileSync("python3", ["-c", script, file, table]);
}

test("the overview gives the last backup's age, and a damaged database is an alert on every view", async ({
  server,
  newPlayer,
}, testInfo) => {
  const database = testInfo.outputPath("hunchless.db");
  await server.kill();
  server.flags = {
    database,
    "backup-dir": testInfo.outputPath("backups"),
    "admin-listen": new URL(server.adminUrl).host,
  };
  await server.start();
  const page = await openConsole(server, newPlayer);
  await expect(page.getByText(/^The last good backup is \d+ s old\. One is due every 1 d\.$/)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await server.kill();
  damageTable(database, "actions");
  await server.restartOn("2027-02-13");
  await page.reload();
  const damage = /^The database is damaged\..*copy the newest good backup into its place/;
  await expect(page.getByRole("alert")).toHaveText([damage, "Backup failed."]);
  await expect(page.getByText(/no backup is taken.*The last good backup is [23] d/)).toBeVisible();
  await audit(page, "console-damage");
  await menuLink(page, "Actions").click();
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await expect(page.getByRole("alert").first()).toHaveText(damage);
});

test("the console opens while every route of the database fails", async ({ server, newPlayer }) => {
  const { page } = await newPlayer({ ...DESKTOP, baseURL: server.adminUrl });
  await page.route(/\/api\/(?!overview)/, (route) =>
    route.fulfill({ status: 503, json: { code: "unavailable", message: "the database is away" } }),
  );
  await page.goto("/");
  await unlock(page);
  await expect(rows(page, "Nodes")).toContainText(["Serving"]);
  await expect(page.getByRole("alert")).toHaveText("The database is away.");
  await menuLink(page, "Reports").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Reports");
  await expect(page.getByRole("alert")).toHaveText("The database is away.");
  await page.unrouteAll({ behavior: "wait" });
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("No open reports")).toBeVisible();
});
