// Sending a board: its link, its ghosts, its results, and playing it in a room.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import type { Ghosts } from "../src/generated/wire";
import { asCluster } from "./cluster";
import { DESKTOP, SMALL_PHONE, test } from "./fixtures";
import { enter, host, openOptions } from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";
import { TODAY } from "./server";
import { chip, make, namesField, playLink, shownLink, solve } from "./studio-actions";

const NAMES = ["Zoë", "María José", "李明", "<b>{ $x }</b>", "محمد", "Bo", "Cy", "Di", "Ed"];

for (const setup of ["one node on SQLite", "two nodes on Postgres"]) {
  test(`a board is made, sent, raced, read and played in a room, with ${setup}`, async ({
    server,
    newPlayer,
  }) => {
    const cluster = setup.startsWith("two") ? await asCluster(server) : undefined;
    const elsewhere = { baseURL: (cluster?.second ?? server).url };
    try {
      const maker = await newPlayer(SMALL_PHONE);
      await maker.page.goto("/");
      await maker.page.getByRole("link", { name: "Make a board" }).click();
      await namesField(maker).fill(NAMES.join(", "));
      await chip(maker, "1").check();
      await maker.button("María José").click();
      await maker.page.getByLabel("Title").fill("Who ate the <cake>?");
      await maker.page.getByText("A line and a gender").click();
      for (const name of NAMES) await maker.page.getByLabel(`${name} says`).fill(`The secret of ${name}`);
      const link = await make(maker);
      await checkScreenWithAxe(maker.page, "phone", "link-own");

      const ana = await newPlayer({ ...DESKTOP, ...elsewhere });
      await playLink(ana, link, "=Ána");
      await expect(ana.page.getByRole("heading", { level: 1 })).toContainText("Who ate the <cake>?");
      await expect(ana.page.locator(".tile-plaque b")).toHaveText(NAMES);
      await expect(ana.page.getByText("Nobody to race yet")).toBeVisible();
      const { cell } = await ana.advance();
      await expect(ana.page.locator(".square-remark")).toContainText(`The secret of ${NAMES[cell]}`);
      const heard = NAMES.filter((name) => JSON.stringify(ana.received).includes(`The secret of ${name}`));
      expect(heard).toHaveLength(ana.play.revealed.length);
      await solve(ana);
      expect(ana.play.revealed.filter(({ state }) => state === 1).map(({ cell }) => cell)).toEqual([1]);

      const raj = await newPlayer(SMALL_PHONE);
      await raj.page.goto(link);
      await expect(
        raj.page.getByText("will see your name, time, mistakes, hints and moves"),
      ).toBeInViewport();
      await expect(raj.page.getByRole("button", { name: "Play", exact: true })).toBeInViewport({ ratio: 1 });
      await checkScreenWithAxe(raj.page, "phone", "link");
      await playLink(raj, link, "Raj");
      const ghost = raj.page.getByRole("progressbar", { name: "=Ána" });
      await expect(ghost).toHaveAttribute("aria-valuenow", String(raj.hidden));
      await raj.tap(await raj.move(false));
      await checkScreenWithAxe(raj.page, "phone", "ghosts");
      await solve(raj);
      await raj.page.getByRole("link", { name: "See the results" }).click();
      await expect(raj.page.getByRole("row", { name: /Raj/ }).getByRole("cell")).toHaveText([
        /\d:\d\d/,
        "1",
        "0",
      ]);
      await expect(raj.page.getByText(/^Step \d+ of \d+, which proves/)).toBeVisible();
      await checkScreenWithAxe(raj.page, "phone", "link-results");
      await raj.page.getByRole("link", { name: "Replay: =Ána" }).click();
      await expect(raj.page.locator(".replay .tile-plaque b")).toHaveText(NAMES);
      await expect(raj.page.locator(".replay .avatar").first()).toHaveCSS("border-radius", "50%");
      await checkScreen(raj.page, "phone", "link-replay");

      await maker.page.getByRole("link", { name: "See the results" }).click();
      const download = maker.page.waitForEvent("download");
      await maker.page.getByRole("link", { name: "Download as CSV" }).click();
      expect(readFileSync(await (await download).path(), "utf8")).toContain(`\r\n"'=Ána","yes",`);

      await ana.page.goto(link);
      await ana.button("Play it in a room").click();
      const room = new URL(await ana.page.getByLabel("Link to this room").inputValue()).pathname;
      const newcomer = await newPlayer(SMALL_PHONE);
      await enter(newcomer, room, "Newcomer");
      await expect(ana.page.getByText("=Ána has seen this board before.")).toBeVisible();
      await checkScreen(ana.page, "desktop", "lobby-link");
      await ana.button("Start the round").click();
      await expect(newcomer.page.getByText("=Ána has seen this board before.")).toBeVisible();
      await expect(newcomer.page.locator(".tile-plaque b")).toHaveText(NAMES);
      await solve(newcomer);
      await expect(ana.page.getByRole("heading", { name: "Solved without a slip!" })).toBeVisible();
    } finally {
      await cluster?.stop();
    }
  });
}

test("a solved board is sent in one tap, its ghost keeps to the clock, and its sender runs the table", async ({
  newPlayer,
}) => {
  const [ann, bo] = [await newPlayer(SMALL_PHONE), await newPlayer(DESKTOP)];
  await ann.page.goto("/");
  await ann.page.getByLabel("Size").selectOption("3x3");
  await ann.button("Start a board").click();
  await ann.settled();
  await solve(ann);
  await ann.button("Challenge a friend").dblclick();
  const link = await shownLink(ann);
  await checkScreenWithAxe(ann.page, "phone", "send-board");

  // A script solves in a moment, so the ghost is slowed to a square a minute.
  await bo.page.route("**/ghosts", async (route) => {
    const json = (await (await route.fetch()).json()) as Ghosts;
    for (const ghost of json.ghosts) ghost.pace_ms = ghost.pace_ms.map((_, index) => (index + 1) * 60_000);
    await route.fulfill({ json });
  });
  await bo.page.clock.install();
  await playLink(bo, link);
  expect(bo.play.tags).toEqual(ann.play.tags);
  const ghost = bo.page.getByRole("progressbar", { name: "Sender" });
  await expect(ghost).toHaveAttribute("aria-valuenow", "0");
  await bo.page.clock.setSystemTime((await bo.page.evaluate(() => Date.now())) + 120_000);
  await expect(ghost).toHaveAttribute("aria-valuenow", "2");
  await checkScreen(bo.page, "desktop", "ghosts");
  const top = async () => (await bo.tile(8).boundingBox())?.y;
  const before = await top();
  await bo.button("Hide the ghosts").click();
  await bo.advance();
  await bo.page.goBack();
  await bo.button("Continue").click();
  await expect(bo.page.getByText("The ghosts are hidden.")).toBeVisible();
  expect(await top()).toBe(before);
  await solve(bo);
  await bo.page.getByRole("link", { name: "See the results" }).click();
  await bo.page.getByLabel("Put your name on your row").fill("Bo");
  await bo.button("Save").click();
  await expect(bo.page.getByRole("link", { name: "Replay: Bo" })).toBeVisible();
  await checkScreen(bo.page, "desktop", "link-results");
  await bo.page.setViewportSize({ width: 320, height: 568 });
  expect((await bo.page.getByRole("rowheader").first().boundingBox())?.width).toBeGreaterThan(140);
  await checkScreen(bo.page, "narrowest", "link-results");

  await ann.page.goto("/boards");
  await expect(ann.page.getByText("2 players")).toBeVisible();
  await checkScreenWithAxe(ann.page, "phone", "my-boards");
  await ann.page.getByText("2 players").click();
  await ann.page.getByLabel("Last day to start").fill("2027-02-09");
  await ann.button("Set").click();
  await expect(ann.page.getByText("Nobody new can start after February 9, 2027")).toBeVisible();
  await ann.page.getByRole("link", { name: "See the results" }).click();
  await ann.button("Remove a row").click();
  await ann.button("Remove Bo").click();
  await ann.page.locator(".question").getByRole("button", { name: "Remove" }).click();
  await expect(ann.page.getByRole("rowheader")).toHaveCount(1);

  const late = await newPlayer();
  await late.page.goto(link);
  await expect(late.page.getByText("This board closed on February 9")).toBeVisible();
  await ann.page.goBack();
  await ann.button("Withdraw the link").click();
  await ann.page.locator(".question").getByRole("button", { name: "Withdraw" }).click();
  await expect(ann.page.getByText("You have no boards yet")).toBeVisible();
  await late.page.reload();
  await expect(late.page.getByRole("heading", { name: "There is no such board" })).toBeVisible();
});

test("today's daily in a room keeps a streak, and is not spoiled for one who comes afterwards", async ({
  newPlayer,
}) => {
  const [ana, late] = [await newPlayer(SMALL_PHONE), await newPlayer(SMALL_PHONE)];
  const room = await host(ana, "Ana");
  await openOptions(ana);
  await chip(ana, "Daily").check();
  await expect(ana.page.getByLabel("Day", { exact: true })).toHaveValue(TODAY);
  await expect(ana.page.getByText("Nobody here has seen this board.")).toBeVisible();
  await checkScreenWithAxe(ana.page, "phone", "lobby-daily");
  await ana.button("Start the round").click();
  await ana.settled();
  await solve(ana);
  await ana.button("Challenge a friend").click();
  const link = await shownLink(ana);

  await enter(late, room, "Late");
  await expect(late.page.getByText("you cannot be ranked on it")).toBeVisible();
  await playLink(late, link);
  expect(late.play.origin).toEqual({ kind: "daily", day: TODAY });
  await expect(late.page.getByRole("progressbar", { name: "Ana" })).toBeVisible();
  await solve(late);
  await expect(late.page.locator(".result")).toContainText("#1");

  await ana.page.goto("/");
  await expect(ana.page.getByText("You have seen today’s board in a room")).toBeVisible();
  const history = await ana.page.request.get("/api/me/history");
  expect(await history.json()).toMatchObject({ streak: { current: 1 } });
});
