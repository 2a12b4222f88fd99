// What a reload or a second tab must not lose.
import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { setLocale } from "./settings";

test("two tabs share their marks and their language", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto("/daily");
  const { cell } = await player.move(false);
  const other = await page.context().newPage();
  await other.goto("/daily");
  const tiles = [page, other].map((tab) => tab.getByRole("gridcell").nth(cell));
  for (const [index, tile] of tiles.entries()) {
    await tile.click();
    await tile.press(String(index + 1));
    for (const shown of tiles) await expect(shown.locator(".tile-marks > *")).toHaveCount(index + 1);
  }

  await setLocale(page, "es");
  await expect(other.getByRole("heading", { level: 1 })).toContainText("Diario");
});

test("a notice stays dismissed until its text changes", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await server.switch("notice", "on", "--text", "We move at noon.");
  await server.switch("archive", "off");
  await page.goto("/daily");
  await player.button("Hide the notice").click();
  await page.goto("/archive");
  // The switch and the notice arrive together.
  await expect(page.getByText("The archive is switched off")).toBeVisible();
  await expect(page.getByText("We move")).toBeHidden();
  await page.goto("/daily");
  await server.switch("notice", "on", "--text", "We move at one.");
  await expect(page.getByText("We move at one.")).toBeVisible();
});

test("a counter-example opens again for no further mistake, even after a reload", async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.goto("/daily");
  const guess = await player.move(false);
  const another = player.tile(guess.cell === 19 ? 0 : 19);
  await player.tap(guess);
  await player.button("Why not?").click();
  for (const leave of [() => another.click(), () => page.reload()]) {
    await leave();
    await expect(player.button("Why not?")).toBeHidden();
    await player.tile(guess.cell).click();
    await player.button("Why not?").click();
    await expect(player.tile(guess.cell)).toHaveAttribute("data-imagined", String(1 - guess.state));
  }
  await expect(page.locator(".score-mistakes")).toHaveText("1 mistake");

  await player.advance();
  await player.tile(guess.cell).click();
  await expect(player.tile(guess.cell)).toHaveAttribute("aria-selected", "true");
  await expect(player.button("Why not?")).toBeHidden();
});

test("a failed refresh keeps the week and the archive, and is tried again", async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await page.clock.install();
  for (const [address, days] of [
    ["/week", page.locator(".week li")],
    ["/archive", page.locator(".archive td")],
  ] as const) {
    await page.goto(address);
    await days.first().waitFor();
    let failures = 0;
    await page.route("**/api/calendar*", (route) => route.abort().then(() => failures++));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(async () => {
      await page.clock.fastForward("01:00");
      expect(failures).toBeGreaterThan(1);
    }).toPass({ timeout: 30_000 });
    await expect(days.first()).toBeVisible();
    await page.unrouteAll();
  }
});
