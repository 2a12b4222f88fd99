// Checks that every screen fits its window, and saves it to screenshots/ in light and dark.
import { expect } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./fixtures";

const DEVICES = {
  phone: PHONE,
  "short-phone": { ...PHONE, viewport: { width: 360, height: 600 } },
  "sideways-phone": { ...PHONE, viewport: { width: 740, height: 360 } },
  desktop: DESKTOP,
};

for (const [device, options] of Object.entries(DEVICES)) {
  test(`every screen fits a ${device}`, async ({ server, newPlayer }) => {
    const [player, friend] = [await newPlayer(options), await newPlayer()];
    const { page } = player;

    async function look(screen: string) {
      await page.evaluate(() => document.fonts.ready);
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        await page.screenshot({ path: `screenshots/${device}-${colorScheme}-${screen}.png`, fullPage: true });
      }
      const overflowing = await page
        .locator("html, .tile-plaque, .clue")
        .evaluateAll((all) =>
          all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
        );
      expect(overflowing, screen).toEqual([]);
    }

    await page.goto("/rules");
    await expect(page.getByRole("heading", { name: "Neighbours" })).toBeVisible();
    await look("rules");
    await page.goto("/");
    await expect(player.button("Open a room")).toBeVisible();
    await look("front");

    await page.getByRole("link", { name: "Play today’s board" }).click();
    for (let moves = 0; moves < 6; moves++) await player.advance();
    await player.tap(await player.move(false));
    await expect(page.getByText("The clues don’t prove")).toBeVisible();
    await expect(player.button("Forged")).toBeInViewport({ ratio: 1 });
    await look("daily");

    await page.goto("/");
    await player.button("Open a room").click();
    await expect(page.getByLabel("Your name")).toBeFocused();
    await look("name");
    await player.giveName("Ana");
    await friend.page.goto(await page.getByLabel("Link to this room").inputValue());
    await friend.giveName("Maximiliana Featherstonehaugh.");
    await expect(page.locator("bdi")).toHaveCount(2);
    await look("lobby");

    await page.getByLabel("Size").selectOption("3x4");
    await player.button("Start the round").click();
    await expect(page.getByRole("gridcell")).toHaveCount(12);
    await player.settled();
    for (let turn = 0; !player.solved; turn++) await (turn % 3 ? player : friend).advance([player, friend]);
    await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
    await look("finish");

    await page.getByLabel("Size").selectOption("8x8");
    await player.button("Start the next round").click();
    for (const { page } of [player, friend]) await expect(page.getByRole("gridcell")).toHaveCount(64);
    for (let turn = 0; turn < 8; turn++) await (turn % 3 ? player : friend).advance([player, friend]);
    await look("large");

    await server.kill();
    await player.tap(await player.move(false));
    await expect(player.reconnecting).toBeVisible();
    await look("reconnecting");
  });
}
