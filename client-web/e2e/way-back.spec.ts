// Every page leads back to the solo plays in progress.
import { expect } from "@playwright/test";
import { SMALL_PHONE, test } from "./fixtures";
import { solveOverSocket } from "./results";
import { checkScreenWithAxe } from "./screen-checks";

test("unfinished plays are one tap away, also while switched off, until they end", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(SMALL_PHONE);
  const { page } = player;
  const links = page.getByRole("navigation", { name: "In progress" }).getByRole("link");
  await page.goto("/mystery");
  await expect(page).toHaveTitle(/^Mystery/);
  const mystery = page.url();
  await page.goto("/");
  await player.button("Start a board").click();
  const move = await player.advance();
  await page.goto("/daily");
  await expect(page).toHaveTitle(/^Daily/);
  await expect(links).toHaveCount(0);
  for (const address of ["/rules", "/tutorial", "/nowhere", "/"]) {
    await page.goto(address);
    await expect(links).toHaveText(["Daily · Feb 10", "Level 3 board", "Mystery game"]);
  }
  await checkScreenWithAxe(page, "phone", "way-back");

  // The daily is finished out of this page's sight.
  await solveOverSocket(page, { mode: "daily" });
  for (const name of ["free_play", "mystery"]) await server.switch(name, "off");
  await page.reload();
  await expect(links).toHaveText(["Level 3 board", "Mystery game"]);
  await links.first().click();
  await player.sees(move);
  await page.goBack();
  await links.last().click();
  await expect(page).toHaveTitle(/^Mystery/);
  await expect(page).toHaveURL(mystery);

  await page.goBack();
  await player.button("Hide what is in progress").click();
  await expect(links).toHaveCount(0);
});
