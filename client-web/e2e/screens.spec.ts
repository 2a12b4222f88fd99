// Checks that every screen fits its window, and saves it to screenshots/ in light and dark.
import { expect } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./fixtures";
import { chooseOptions } from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";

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

    await page.goto("/rules");
    await expect(page.getByRole("heading", { name: "Neighbours" })).toBeVisible();
    await checkScreenWithAxe(page, device, "rules");
    await page.goto("/");
    await expect(player.button("Open a room")).toBeVisible();
    await checkScreenWithAxe(page, device, "front");

    await page.getByRole("link", { name: "Play today’s board" }).click();
    for (let moves = 0; moves < 6; moves++) await player.advance();
    await player.tap(await player.move(false));
    await expect(page.getByText("The clues don’t prove")).toBeVisible();
    await expect(player.button("Why not?")).toBeInViewport({ ratio: 1 });
    await checkScreenWithAxe(page, device, "daily");

    await page.goto("/");
    await player.button("Open a room").click();
    await expect(page.getByLabel("Your name")).toBeFocused();
    await checkScreenWithAxe(page, device, "name");
    await player.giveName("Ana");
    await friend.page.goto(await page.getByLabel("Link to this room").inputValue());
    await expect(friend.page.getByText(`You are joining room ${friend.page.url().slice(-6)}.`)).toBeVisible();
    await friend.giveName("Maximiliana Featherstonehaugh.");
    await expect(page.locator(".members bdi")).toHaveCount(2);
    if (device === "phone") await expect(player.button("Start the round")).toBeInViewport({ ratio: 1 });
    await checkScreenWithAxe(page, device, "lobby");

    await chooseOptions(player, { size: "3x3" });
    await player.button("Start the round").click();
    await expect(page.getByRole("gridcell")).toHaveCount(9);
    await player.settled();
    for (let turn = 0; !player.solved; turn++) await (turn % 3 ? player : friend).advance([player, friend]);
    await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
    const next = player.button("Start the next round");
    await expect(next).toBeVisible();
    if (options.viewport.width === PHONE.viewport.width) await expect(next).toBeInViewport({ ratio: 1 });
    await checkScreenWithAxe(page, device, "finish");

    await chooseOptions(player, { size: "8x8" });
    await next.click();
    for (const { page } of [player, friend]) await expect(page.getByRole("gridcell")).toHaveCount(64);
    for (let turn = 0; turn < 8; turn++) await (turn % 3 ? player : friend).advance([player, friend]);
    await checkScreen(page, device, "large");

    await server.kill();
    await player.tap(await player.move(false));
    await expect(player.reconnecting).toBeVisible();
    await checkScreenWithAxe(page, device, "reconnecting");
  });
}
