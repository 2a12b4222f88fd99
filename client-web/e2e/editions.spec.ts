// The daily, the week and the archive.
import { expect } from "@playwright/test";
import { calendarOf, daysAfter, solve } from "./editions";
import { DESKTOP, PHONE, test } from "./fixtures";
import { checkScreen, checkScreenWithAxe, saveOtherSize } from "./screen-checks";
import { TODAY } from "./server";

test("the front page wears today's theme from the first, and follows the daily to its end", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  const { daily_theme, today } = await calendarOf(page);
  expect(today).toBe(TODAY);
  const sheets: string[] = [];
  page.on("request", (request) => void (/assets\/art-/.test(request.url()) && sheets.push(request.url())));
  await page.goto("/");
  await expect(page.locator(".today")).toContainText("Level 3");
  await expect(page.locator("html")).toHaveAttribute("data-theme", daily_theme);
  await expect(page.getByLabel("Theme").getByRole("option")).not.toHaveCount(1);
  expect(sheets).toHaveLength(1);

  await page.getByRole("link", { name: "Play today’s board" }).click();
  await player.advance();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily");
  await page.goBack();
  await page.getByRole("link", { name: "Continue today’s board" }).click();
  await solve(player);
  await expect(page.getByText("The next daily board comes in")).toBeVisible();
  await page.getByRole("link", { name: "Go to the front page" }).click();
  await expect(page.locator(".today")).toContainText("Solved in");

  const daily = player.play.play;
  await page.goto(`/archive/${today}`);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  expect(player.play.play).toBe(daily);
});

test("the week shows which boards are locked, open, started and solved", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const { week, weekly_theme } = await calendarOf(page);
  const days = page.getByRole("main").getByRole("listitem");
  const monday = days.getByRole("link", { name: "Monday" });
  await page.goto("/");
  await page.getByRole("link", { name: "See the week’s boards" }).click();
  await expect(days).toHaveCount(7);
  await expect(days.getByRole("link", { name: "Not started" })).toHaveCount(3);
  await expect(days.locator('[data-progress="locked"]')).toHaveCount(4);
  await expect(page.getByText(/Unlocks in \d/)).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", weekly_theme);

  await monday.click();
  await player.advance();
  await expect(page).toHaveURL(`/week/${week[0]!.day}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Weekly · Mon");
  expect(player.play).toMatchObject({ level: 1, theme: weekly_theme });
  await page.goBack();
  await expect(monday).toContainText("Started");

  await monday.click();
  await solve(player);
  await expect(page.getByText("Play Tuesday’s board")).toBeVisible();
  await checkScreen(page, "phone", "weekly-finish");
  await saveOtherSize(page, "weekly-finish");
  await page.getByRole("link", { name: "See the week’s boards" }).click();
  await expect(monday).toContainText("Solved in");
  await checkScreenWithAxe(page, "phone", "week");
  await page.setViewportSize(DESKTOP.viewport);
  await checkScreen(page, "desktop", "week");

  await server.restartOn(week[6]!.day);
  await page.reload();
  await expect(days.getByRole("link", { name: "Not started" })).toHaveCount(6);
  await expect(page.getByText(/A new week begins in \d/)).toBeVisible();

  await server.restartOn(daysAfter(week[6]!.day, 1));
  await page.reload();
  await expect(days.locator('[data-progress="locked"]')).toHaveCount(6);
  await monday.click();
  await expect(page.locator(".board")).toBeVisible();
  await solve(player);
  await expect(page.getByText("You are up to date")).toBeVisible();
});

test("the archive has every day since the server's first, a month at a time", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const [first, monday] = ["2027-01-10", "2027-01-11"];
  await server.backdate(first);
  const days = page.getByRole("table").getByRole("link");
  const turn = (way: string) => page.getByRole("link", { name: `${way} month` });

  await page.goto("/");
  await page.getByRole("link", { name: "Browse the archive" }).click();
  await expect(days).toHaveCount(10);
  await expect(turn("Later")).toBeHidden();
  await turn("Earlier").click();
  await expect(page).toHaveURL(`/archive/${first.slice(0, 7)}`);
  await expect(days.first()).toHaveAttribute("href", `/archive/${first}`);
  await expect(days).toHaveCount(22);
  await expect(turn("Earlier")).toBeHidden();

  await page.locator("td:first-child").getByRole("link").first().click();
  await expect(page).toHaveURL(`/archive/${monday}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Archive");
  await solve(player);
  expect(player.play.origin).toEqual({ kind: "archive", day: monday });

  await page.getByRole("link", { name: "Play the board of" }).click();
  await expect.poll(() => player.play.origin).toEqual({ kind: "archive", day: daysAfter(monday, 1) });
  const move = await player.advance();
  await page.reload();
  await player.sees(move);

  await page.goto(`/archive/${first.slice(0, 7)}`);
  await expect(page.getByRole("link", { name: /Monday.*Solved in/ })).toHaveCount(1);
  await expect(page.getByRole("link", { name: /Tuesday.*Started/ })).toHaveCount(1);
  await checkScreenWithAxe(page, "phone", "archive");
  await page.setViewportSize(DESKTOP.viewport);
  await checkScreen(page, "desktop", "archive");
});

test("a day with no board says why", async ({ newPlayer }) => {
  const { page } = await newPlayer();
  for (const [address, heading] of [
    [`/archive/${daysAfter(TODAY, 2)}`, "That day has not come yet"],
    [`/week/${daysAfter(TODAY, 2)}`, "That day has not come yet"],
    [`/archive/${daysAfter(TODAY, -2)}`, "There was no board that day"],
    [`/week/${daysAfter(TODAY, -8)}`, "There was no board that day"],
    ["/archive/2027-02-30", "There is no such day"],
  ] as const) {
    await page.goto(address);
    await expect(page.getByRole("heading")).toHaveText(heading);
  }
  await page.goto("/archive/2001-01");
  await expect(page.getByText("There are no boards in this month")).toBeVisible();
  await page.getByRole("link", { name: "Later month" }).click();
  await expect(page).toHaveURL(`/archive/${TODAY.slice(0, 7)}`);
});
