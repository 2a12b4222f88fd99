// A class: generated names, the teacher's overview of a round, and the past rounds with their download.
import { expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { coordinateOf } from "../src/themes/coordinates";
import { seatBots } from "./bots";
import { SMALL_PHONE, test } from "./fixtures";
import { command } from "./party";
import { hostFrom } from "./projector";
import { enter } from "./room-actions";
import { checkScreenWithAxe } from "./screen-checks";

test("a teacher sees through generated names, finds who is stuck, and downloads the results", async ({
  newPlayer,
  server,
}) => {
  const [teacher, pupil] = [await newPlayer(SMALL_PHONE), await newPlayer(SMALL_PHONE)];
  const { page } = teacher;
  const room = await hostFrom("watch", teacher, { preset: "class" });
  await enter(pupil, `/r/${room}`, "Priya");
  const others = Array.from({ length: 27 }, (_, at) => `Pupil ${at + 1}`);
  const [quick, careless, ...rest] = await seatBots(server, room, ["Quentin", "Carla", ...others]);
  const alias = (seat?: number) => quick!.room!.members.find((member) => member.seat === seat)!.name;

  const entry = page.locator(".members > li").filter({ hasText: "Quentin" });
  await expect(entry).toContainText(alias(quick!.seat));
  await expect(pupil.page.locator(".members")).toContainText(alias(quick!.seat));
  expect(alias(pupil.seat)).not.toContain("Priya");

  await command(page, { type: "start", room, mode: "race", size: "3x4", level: 1 });
  await quick!.advance();
  const missed = coordinateOf(await careless!.miss(), 3);
  await Promise.all([careless!, ...rest].slice(1).map((bot, at) => bot.advance(1 + (at % 3))));
  const overview = page.getByRole("region", { name: "Who is stuck where" });
  const rows = overview.getByRole("listitem");
  await expect(rows).toHaveCount(30);
  await expect(rows.last()).toHaveText(/^Quentin.*solved$/);
  await expect(rows.filter({ hasText: "Carla" })).toContainText(`Missed ${missed} · 1 mistake · 0 hints`);
  await expect(overview).toContainText(`Most missed square: ${missed} (1 of 29).`);
  // These two alone have revealed nothing, so they have stood still the longest.
  await expect(rows.locator("bdi").first()).toHaveText(/Priya|Carla/);
  await expect(rows.locator("bdi").nth(1)).toHaveText(/Priya|Carla/);
  await checkScreenWithAxe(page, "phone", "class-overview");
  await expect(pupil.page.getByText("Who is stuck where")).toHaveCount(0);

  await command(page, { type: "room", room, do: "end_round" }, "end");
  for (const each of [teacher, pupil]) await each.page.getByText("Past rounds (1)").click();
  const winner = ({ page }: typeof pupil) =>
    page.getByRole("table", { name: "Round 1" }).getByRole("row").nth(1);
  await expect(winner(teacher)).toContainText(`${alias(quick!.seat)} Quentin`);
  await expect(winner(pupil)).toContainText(alias(quick!.seat));
  await expect(pupil.page.locator("body")).not.toContainText("Quentin");
  expect(JSON.stringify(pupil.received)).not.toContain("Quentin");
  await expect(pupil.page.getByRole("link", { name: "Download all as CSV" })).toHaveCount(0);
  await checkScreenWithAxe(page, "phone", "past-rounds");

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download all as CSV" }).click();
  const lines = (await readFile(await (await download).path(), "utf8")).trim().split("\n");
  expect(lines).toHaveLength(31);
  expect(lines[1]).toContain("Quentin");
  expect(lines[1]).toContain(alias(quick!.seat));

  await page.goto(`/r/${room}`);
  await expect(page.getByRole("heading", { name: /Players \(31 of/ })).toBeVisible();
  await command(page, { type: "start", room, mode: "race", size: "3x4", level: 1 }, "second");
  await teacher.button("People and room").click();
  await expect(page.getByText("You are in this race too")).toBeVisible();
});
