// What people do with a board's link, and in the studio.
import { expect } from "@playwright/test";
import type { Player } from "./player";

export const namesField = ({ page }: Player) => page.getByLabel("One on each line");

export const chip = ({ page }: Player, name: string) => page.getByRole("radio", { name, exact: true });

/** The path of the link on the page, so that it can be opened on any node. */
export async function shownLink({ page }: Player) {
  return new URL(await page.getByLabel("Link to this board").inputValue()).pathname;
}

export async function make(maker: Player) {
  await maker.button("Make the board").click();
  return shownLink(maker);
}

export async function playLink(player: Player, link: string, name?: string) {
  await player.page.goto(link);
  if (name) await player.page.getByLabel("Your name for the table").fill(name);
  await player.page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(player.page.locator(".board")).toBeVisible();
  await player.settled();
}

export async function solve(player: Player) {
  while (!player.solved) await player.advance();
}
