// The operators' console: its token, the overview, the switches and the audit log.
import { expect } from "@playwright/test";
import type { ActorReport, NodeReport, Overview } from "../src/generated/wire";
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

test("a failed backup and a damaged database stand out, and the console opens without its database", async ({
  server,
  newPlayer,
}) => {
  const { page } = await newPlayer({ ...DESKTOP, baseURL: server.adminUrl });
  const trouble: Partial<NodeReport> = {
    backup: { age_ms: 90_000_000, interval_ms: 86_400_000, failure: "the disk is full" },
    damage: "page 7 is unreadable; restore a backup",
  };
  await page.route("/api/**", (route) =>
    route.fulfill({ status: 503, json: { code: "unavailable", message: "the database is away" } }),
  );
  await amendReplies<Overview>(page, "/api/overview", (real) => ({
    ...real,
    nodes: real.nodes.map((node) => ({ ...node, ...trouble })),
  }));
  await page.goto("/");
  await unlock(page);
  const damage = "The database is damaged. page 7 is unreadable; restore a backup";
  await expect(page.getByRole("alert")).toHaveText([damage, "Backup failed.", "The database is away."]);
  await expect(page.getByText("The disk is full. The last good backup is 1 d 1 h old.")).toBeVisible();
  await expect(rows(page, "Nodes")).toContainText(["Serving"]);
  await audit(page, "console-damage");
  await menuLink(page, "Reports").click();
  await expect(page.getByRole("alert")).toHaveText([damage, "The database is away."]);
  await page.unrouteAll({ behavior: "wait" });
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("No open reports")).toBeVisible();
});
