// Pages that were opened yesterday start no ranked clock today.
import { expect, type Page } from "@playwright/test";
import { calendarOf, daysAfter } from "./editions";
import { PHONE, test } from "./fixtures";
import { checkScreenWithAxe } from "./screen-checks";
import { TODAY } from "./server";

const NEXT_DAY = daysAfter(TODAY, 1);

const asks = (page: Page) =>
  expect(page.getByRole("heading", { level: 1 })).toHaveText("A new day has begun");

test("after midnight a reload, Back, a link and a reconnect offer yesterday's board and start nothing", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.goto("/daily");
  const move = await player.advance();
  const early = await page.context().newPage();
  await early.goto(`/week/${NEXT_DAY}`);
  await expect(early.getByRole("heading")).toHaveText("That day has not come yet");
  const front = await page.context().newPage();
  await front.goto("/");
  const stale = front.getByRole("link", { name: "Continue today’s board" });
  await stale.waitFor();

  await server.restartOn(NEXT_DAY);
  await page.reload();
  await asks(page);
  await checkScreenWithAxe(page, "phone", "new-day");
  await page.getByRole("link", { name: "Continue yesterday’s board" }).click();
  await player.sees(move);
  expect(player.play.origin).toEqual({ kind: "daily", day: TODAY });
  await page.goBack();
  await asks(page);

  await asks(early);
  await stale.click();
  await asks(front);
  await early.goto("/daily");
  await asks(early);
  const { month, week } = await calendarOf(page);
  expect([...month, ...week].filter(({ started }) => started)).toMatchObject([{ day: TODAY }]);

  await player.button("Play today’s board").click();
  await expect.poll(() => player.play.origin).toEqual({ kind: "daily", day: NEXT_DAY });
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily · Feb 11");
});
