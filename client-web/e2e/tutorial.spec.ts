// The tutorial from its first clue to today's board.
import { expect } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./fixtures";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";

for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${device}, the tutorial is played to the end without the server`, async ({ newPlayer }) => {
    const player = await newPlayer(options);
    const { page } = player;
    const coach = page.locator(".coach");
    await page.goto("/tutorial");
    await expect(coach).toContainText("Every clue is true");
    await checkScreenWithAxe(page, device, "tutorial-start");
    await page.context().setOffline(true);

    await player.tap({ cell: 1, state: 1 });
    await expect(coach).toContainText("Counts include");
    await player.tap({ cell: 2, state: 1 });
    await expect(coach).toContainText("Neighbours include diagonals");
    await page.locator(".clue-text").first().click();
    await expect(page.locator('[data-lit="first"]')).toHaveCount(3);
    for (const cell of [4, 5]) await player.tap({ cell, state: 0 });

    await expect(coach).toContainText("guess");
    await player.tap({ cell: 3, state: 0 });
    await expect(coach).toContainText("Even a lucky guess is refused");
    await player.button("Why not?").click();
    await expect(player.tile(3)).toHaveAttribute("data-imagined", "1");
    await checkScreen(page, device, "tutorial-counter-example");
    await player.button("Back").click();

    await expect(coach).toContainText("two clues together");
    await checkScreen(page, device, "tutorial-combine");
    for (const cell of [8, 7]) await player.tap({ cell, state: 0 });
    for (const step of ["Hint", "Where?", "Why?"])
      await page.getByRole("button", { name: step, exact: true }).click();
    await expect(page.locator(".reason").last()).toContainText("only if");
    await player.tap({ cell: 3, state: 0 });
    await player.tap({ cell: 6, state: 1 });
    await expect(page.getByRole("heading", { name: "Solved!" })).toBeFocused();
    await checkScreen(page, device, "tutorial-end");
    expect([player.sent, await page.context().cookies()]).toEqual([[], []]);

    await page.context().setOffline(false);
    await page.getByRole("link", { name: "Play today’s board" }).click();
    await expect(page.getByRole("gridcell")).toHaveCount(20);
  });
}

test("the tutorial outlasts How to play and a reload, and can be started again", async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const coach = page.locator(".coach");
  await page.goto("/tutorial");
  for (const cell of [1, 2]) await player.tap({ cell, state: 1 });
  await player.unfoldMasthead();
  await page.getByRole("link", { name: "How to play" }).click();
  await page.goBack();
  await expect(coach).toContainText("Neighbours include diagonals");

  for (const cell of [4, 5, 3]) await player.tap({ cell, state: 0 });
  await player.button("Why not?").click();
  await expect(coach).toContainText("Here every clue still holds");
  await page.reload();
  await expect(coach).toContainText("two clues together");
  await expect(page.locator(".score-mistakes")).toHaveText("1 mistake");

  for (const cell of [8, 7, 3]) await player.tap({ cell, state: 0 });
  await player.tap({ cell: 6, state: 1 });
  await player.button("Start the tutorial again").click();
  await expect(coach).toContainText("Every clue is true");
});
