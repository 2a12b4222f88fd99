// Choosing a board's theme, and what happens when a theme cannot be had.
import { expect } from "@playwright/test";
import { calendarOf, solve } from "./editions";
import { test } from "./fixtures";
import { startRound } from "./room-actions";

test("free play and a room's rounds take any theme and size", async ({ newPlayer }) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  const { page } = host;
  const themes = (await (await page.request.get("/themes.json")).json()) as string[];
  for (const theme of themes) {
    await page.goto("/");
    await expect(page.getByLabel("Size").getByRole("option")).toHaveCount(36);
    await page.getByLabel("Theme").selectOption(theme);
    await page.getByLabel("Size").selectOption("5x3");
    await host.button("Start a board").click();
    await expect(page.getByRole("gridcell")).toHaveCount(15);
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    expect(host.play).toMatchObject({ theme, width: 5, height: 3 });
  }

  await page.goto("/");
  await friend.page.goto(await host.openRoom("Ana"));
  await friend.giveName("Bo");
  const titles = { apothecary: "The apothecary", workshop: "Robot workshop" };
  for (const [round, [theme, title]] of Object.entries(titles).entries()) {
    await startRound(host, "Co-op", { size: "3x3", theme: title });
    for (const { page } of [host, friend]) {
      await expect(page.getByRole("heading", { name: `Round ${round + 1}` })).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    }
    await solve(host, ".result");
  }
});

test("a theme that does not load says so, and trying again brings the board", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  const { daily_theme } = await calendarOf(page);
  const themes = (await (await page.request.get("/themes.json")).json()) as string[];
  const other = themes.find((theme) => theme !== daily_theme)!;
  await page.goto("/");
  await page.getByLabel("Theme").selectOption(other);
  const { promise: released, resolve: release } = gate();
  await page.route("**/assets/art-*", (route) => released.then(() => route.abort()));
  await player.button("Start a board").click();
  await expect(page.getByText("Fetching the pictures")).toBeVisible();
  release();
  await expect(page.getByRole("heading")).toHaveText("The pictures did not load");

  await page.unroute("**/assets/art-*");
  await player.button("Try again").click();
  await player.advance();
  await expect(page.locator("html")).toHaveAttribute("data-theme", other);
});

function gate() {
  let resolve!: () => void;
  const promise = new Promise<void>((open) => (resolve = open));
  return { promise, resolve };
}
