// The operators' console, against a server with a room in play.
import { expect, type Page } from "@playwright/test";
import type { ActorReport, Overview } from "../src/generated/wire";
import { DESKTOP, test } from "./fixtures";
import { command, party } from "./party";
import { audit, pressAndConfirm } from "./results";
import { OPERATOR_TOKEN } from "./server";

const NOTICE = "Back <b>soon</b>";

async function unlock(page: Page, token: string) {
  await page.getByLabel("Operator token").fill(token);
  await page.getByRole("button", { name: "Open the console" }).click();
}

const open = (page: Page, view: string) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name: view }).click();

const rows = (page: Page, table: string) => page.getByRole("region", { name: table }).locator("tbody tr");

test("an operator watches a room, bans a player, closes the room and flips switches", async ({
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

  const { ana, bo, cy, all, code, link, seated } = await party(newPlayer);
  await command(ana.page, { type: "start", room: code, mode: "coop", size: "4x5" });
  await seated();
  await bo.advance(all);
  await expect(page.getByRole("img", { name: /^Moves: at most (?!0 )/ })).toBeVisible();
  await expect(page.getByRole("figure", { name: "Loaded" })).toContainText(/1 room.*1 play/);
  await expect(rows(page, "Rooms and plays").filter({ hasText: `Room ${code}` })).toContainText("Co-op");
  await audit(page, "console-overview");

  await page.getByRole("link", { name: `Play ${ana.play.play}` }).click();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Room ${code}`);
  await expect(page.getByRole("link", { name: "Play 1", exact: true })).toHaveAttribute(
    "aria-current",
    "true",
  );
  await expect(rows(page, "Events")).toHaveCount(ana.play.seq);
  await ana.advance(all);
  await page.getByRole("button", { name: "Look for new events" }).click();
  await expect(rows(page, "Events")).toHaveCount(ana.play.seq);

  await open(page, "Rooms");
  await page.getByLabel("Room code or link").fill("nonsense");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("room");
  await page.getByLabel("Room code or link").fill(` ${link.toLowerCase()}/watch`);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`/#/rooms/${code}`);
  await expect(rows(page, "Seats")).toContainText(["Ana", "Bo", "Cy"]);
  const seat = rows(page, "Seats").last();
  const id = await seat.locator("code").innerText();
  await seat.getByRole("button", { name: "Ban" }).click();
  await expect(seat.getByRole("button", { name: "Cancel" })).toBeFocused();
  await audit(page, "console-room");
  await seat.getByRole("button", { name: "Ban" }).click();
  await expect(seat).toContainText("Banned or deleted");
  await expect(await cy.page.request.get("/api/me/history")).not.toBeOK();

  await pressAndConfirm(page, "Close the room", `Close ${code} for good?`);
  await expect(page.getByText("Closed", { exact: true })).toBeVisible();
  for (const player of [ana, bo])
    await expect(player.page.getByRole("heading", { name: "This room has been closed" })).toBeVisible();

  await open(page, "Players");
  await page.getByLabel("Player id").fill(` ${id} `);
  await page.getByRole("button", { name: "Lift the ban" }).click();
  await expect(page.getByRole("status")).toHaveText(`Player ${id} is not banned any more.`);
  await audit(page, "console-players");
  await page.goBack();
  await expect(seat).toContainText(id);

  await open(page, "Switches");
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

  await open(page, "Actions");
  await expect(rows(page, "Actions")).toContainText(["notice", "notice", "rooms", id, code, id]);
  await audit(page, "console-actions");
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
  await page.route("/api/overview", async (route) => {
    const real = (await (await route.fetch()).json()) as Overview;
    const actors = real.actors.map((actor) => ({ ...actor, ...trouble }));
    await route.fulfill({ json: { ...real, actors, silent_nodes: ["frozen"] } satisfies Overview });
  });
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
  await expect(rows(page, "Events")).toHaveCount(player.play.seq);
  await server.kill();
  await expect(page.getByRole("alert")).toContainText("out of date. The server did not answer");
  server.flags = {
    "admin-listen": new URL(server.adminUrl).host,
    "operator-token": "another-token-after-a-leak",
  };
  await server.start();
  await unlock(page, "another-token-after-a-leak");
  await expect(rows(page, "Events")).toHaveCount(player.play.seq);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
