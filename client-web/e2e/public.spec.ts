// A public race, from the front page's button to the start of the round after it.
import { expect } from "@playwright/test";
import { Bot } from "./bots";
import { SMALL_PHONE, test } from "./fixtures";
import { chatButton, heading } from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";

test("a visitor races a stranger and the pacer, and the next race starts by itself", async ({
  newPlayer,
  server,
}) => {
  const ana = await newPlayer(SMALL_PHONE);
  const { page } = ana;
  await page.goto("/");
  await ana.button("Play now").first().click();
  await page.waitForURL(/\/r\/\w+$/);
  await expect(ana.button("Reactions")).toBeVisible();
  const bo = await Bot.join(server, page.url().slice(-6), "Bo");
  const countdown = await ana.recordShown(".countdown-pacers");
  await expect(chatButton(ana)).toHaveCount(0);
  await ana.button("Reactions").click();
  await checkScreen(page, "phone", "public-reactions");
  await ana.button("Heart").click();
  await expect
    .poll(() => ana.received.filter(({ type }) => type === "reacted"))
    .toMatchObject([{ reaction: "heart" }]);

  await expect.poll(countdown).toContain("Pacer: par");
  const pacer = page
    .getByRole("listitem")
    .filter({ has: page.getByRole("progressbar", { name: "Pacer: par" }) });
  await expect(pacer.locator("bdi")).toHaveText("Pacer");
  const lastCall = await ana.recordShown(".last-call p");
  await bo.advance();
  await expect.poll(lastCall).toMatch(/Last call! Someone has finished: (60|[1-5]\d) s left/);
  await expect(page.locator(".time-left")).toHaveText(/^(1:00|0:\d\d) left$/);
  await expect(pacer.locator(".bar-place")).toBeEmpty();
  await checkScreenWithAxe(page, "phone", "public-race");

  while (ana.hidden > 1) await ana.advance();
  await ana.tap(await ana.move(true));
  await expect(heading(ana, "Bo wins!")).toBeVisible();
  await expect(page.getByText("Your place: 2 of 2")).toBeVisible();
  await expect(page.locator(".pacer-results")).toContainText(/Pacer: par You were \d+:\d\d faster/);
  await expect(page.getByText(/next race/i).first()).toBeInViewport();
  await checkScreen(page, "phone", "public-recap");

  await expect(heading(ana, "Round 2 · Race")).toBeVisible();
});
