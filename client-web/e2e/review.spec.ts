// The end of a board: the finish card's buttons, and the review.
import { expect, type Page } from "@playwright/test";
import type { ReviewedPlay } from "../src/generated/wire";
import { SMALL_PHONE, test } from "./fixtures";
import { giveUp, party } from "./party";
import { becomeGuest, solveOverSocket } from "./results";
import { axe, checkScreen } from "./screen-checks";

const reviewOf = async (page: Page, play: string) =>
  (await (await page.request.get(`/api/plays/${play}/review`)).json()) as ReviewedPlay;

test("a review shows both routes, the crux, each step and each mistake, and keeps its place through Back and reload", async ({
  newPlayer,
}) => {
  const { page } = await newPlayer(SMALL_PHONE);
  await becomeGuest(page, "Ana");
  const taps = await solveOverSocket(page, { mode: "free", level: 5 }, { mistakes: 2 });
  const { play } = taps[0]!;
  const { review } = await reviewOf(page, play);
  await page.goto(`/play/${play}`);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

  const numbered = async (name: string) => {
    const numbers = await page.getByRole("img", { name }).locator("span").allTextContents();
    return taps.map((_, index) => numbers.indexOf(String(index + 1)));
  };
  expect(await numbered("Your route")).toEqual(taps.map(({ cell }) => cell));
  expect(await numbered("Easiest route")).toEqual(
    review.easiest.flatMap(({ proofs }) => proofs.map(({ cell }) => cell)),
  );
  await expect(page.locator(".review-time")).toHaveCount(taps.length);
  await checkScreen(page, "phone", "review");
  await axe(page, "review");

  const lesson = page.getByRole("dialog");
  const why = page.getByRole("button", { name: "See why" });
  await why.press("Enter");
  await page.goBack();
  await expect(why).toBeFocused();
  await expect(why).toBeInViewport();
  await why.dblclick();
  await expect(lesson.locator(".review-clues li")).toHaveCount(
    review.easiest[review.crux!]!.proofs[0]!.clues.length,
  );
  await lesson.getByRole("list", { name: "The reasoning" }).getByRole("button").last().click();
  await expect(lesson.locator("[data-subject][data-supposed]").first()).toBeInViewport();
  await checkScreen(page, "phone", "review-crux");
  await axe(page, "review-crux");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(`/review/${play}`);

  await page.getByRole("button", { name: "2 mistakes at" }).click();
  await expect(lesson).toContainText(
    review.mistakes[0]!.cause.kind === "guess" ? "fits every clue" : "wrong way round",
  );
  await checkScreen(page, "phone", "review-mistake");
  await lesson.getByRole("button", { name: "Close" }).click();

  await page.locator(".review-time").nth(2).click();
  await lesson.getByRole("button", { name: "Next" }).click();
  await page.reload();
  await expect(lesson.getByRole("heading")).toHaveText(`Step 4 of ${taps.length}`);
  await expect(lesson.locator("[data-known]")).toHaveCount(20 - taps.length + 3);
  await page.goBack();
  await expect(page).toHaveURL(`/review/${play}`);
  await page.goBack();
  await expect(page).toHaveURL(`/play/${play}`);

  await page.goto("/history");
  await page.route("**/review", (route) => route.abort(), { times: 1 });
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(why).toBeVisible();
  const stranger = (await newPlayer()).page;
  await stranger.goto(`/review/${play}`);
  await expect(stranger.getByRole("alert")).toContainText("whoever played the board");
});

test("Share and Review lie near the top of the result in every language, and stay put when the lookups arrive", async ({
  newPlayer,
}) => {
  const first = (await newPlayer()).page;
  await becomeGuest(first);
  const plays = [];
  for (const start of [{ mode: "daily" }, { mode: "free", level: 1, size: "8x8" }] as const)
    plays.push((await solveOverSocket(first, start))[0]!.play);
  const storageState = { cookies: await first.context().cookies(), origins: [] };

  for (const locale of ["en", "es", "pt"]) {
    const { page } = await newPlayer({
      ...SMALL_PHONE,
      viewport: { width: 320, height: 568 },
      locale,
      storageState,
    });
    await page.addInitScript(() => (navigator.share = () => Promise.resolve()));
    const measure = () =>
      page.evaluate(async () => {
        await document.fonts.ready;
        const start = document.querySelector(".finish .result")!.getBoundingClientRect().top;
        return [...document.querySelectorAll(".sharing .button")].map((button) => {
          const { left, bottom } = button.getBoundingClientRect();
          return { left: Math.round(left), bottom: Math.round(bottom - start) };
        });
      });
    // The large board leaves the buttons least room, and Portuguese has the longest words for them.
    for (const play of locale === "pt" ? plays : plays.slice(0, 1)) {
      let release = () => {};
      const held = new Promise<void>((resolve) => (release = resolve));
      await page.route(/\/api\/(me\/history|rankings|plays|calendar\?)/, (route) =>
        held.then(() => route.continue()),
      );
      await page.goto(`/play/${play}`);
      await expect(page.locator(".sharing button").first()).toBeDisabled();
      const before = await measure();
      release();
      await expect(page.locator(".sharing button").first()).toBeEnabled();
      await expect(page.locator('.finish a[href="/"]')).toBeVisible();
      await expect(page.locator(".finish .result")).not.toContainText("…");
      expect(await measure()).toEqual(before);
      expect(before.map(({ bottom }) => bottom <= 330)).toEqual([true, true, true]);
      await checkScreen(page, "small", `result-${locale}-${plays.indexOf(play)}`);
    }
  }
});

test("a racer who gave up is shown the way on, without leaving the room", async ({ newPlayer }) => {
  const { bo, all, link, start, seated } = await party(newPlayer);
  await start("Race", "3x4");
  await seated();
  await bo.advance();
  for (const racer of all) await giveUp(racer);
  await bo.button("Review").click();
  await expect(bo.page.getByRole("img", { name: "Route taken" })).toHaveText(/^•*1•*$/);
  await checkScreen(bo.page, "phone", "room-review");
  await bo.button("Where it ended").click();
  await expect(bo.page.getByRole("dialog")).toContainText("There was a way on");
  await checkScreen(bo.page, "phone", "room-review-lesson");
  await bo.page.goBack();
  await expect(bo.page.getByRole("dialog")).toBeHidden();
  await expect(bo.button("Where it ended")).toBeVisible();
  await expect(bo.page).toHaveURL(link);
});
