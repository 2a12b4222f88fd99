// What people do in a room apart from playing: coming in, finding each other, and talking.
import { expect } from "@playwright/test";
import type { Player } from "./player";
import { goToIdlePage } from "./results";

export async function host(player: Player, name: string, seats?: number) {
  await player.page.goto("/");
  if (seats) await player.page.getByLabel("Seats").selectOption(String(seats));
  return player.openRoom(name);
}

export async function requestToJoin(player: Player, link: string, name: string) {
  await player.page.goto(link);
  await player.giveName(name);
}

export async function enter(player: Player, link: string, name: string) {
  await requestToJoin(player, link, name);
  await expect(player.button("People and room")).toBeVisible();
}

export const heading = ({ page }: Player, name: string) => page.getByRole("heading", { name });

export const entry = ({ page }: Player, name: string) =>
  page.locator(".members > li").filter({ has: page.getByText(name, { exact: true }) });

/** Presses one of a member's tools, and once more if it asks whether that was meant. */
export async function useOn(player: Player, name: string, tool: string, { confirm = false } = {}) {
  const line = entry(player, name).locator(".member");
  if ((await line.getAttribute("aria-expanded")) === "false") await line.click();
  await entry(player, name).getByRole("button", { name: tool, exact: true }).click();
  if (confirm) await confirmIt(player, tool);
}

export const confirmIt = ({ page }: Player, tool: string) =>
  page.locator(".question").getByRole("button", { name: tool }).click();

export async function flip({ page }: Player, name: string, checked: boolean) {
  await page.getByRole("switch", { name }).click();
  await expect(page.getByRole("switch", { name })).toBeChecked({ checked });
}

export const chatButton = ({ page }: Player) => page.getByRole("button", { name: /^Chat/ });
export const chatField = ({ page }: Player) => page.getByLabel("Write to the room");
export const chatLines = ({ page }: Player) => page.getByRole("log").locator(".chat-line");

export async function openChat(...players: Player[]) {
  for (const player of players) await chatButton(player).click();
}

export async function say(player: Player, text: string) {
  await chatField(player).fill(text);
  await chatField(player).press("Enter");
  await expect(chatField(player)).toHaveValue("");
}

/** Seats guests who have sockets but no pages. They stay for as long as `player`'s page does. */
export async function crowd(player: Player, link: string, names: string[]) {
  await goToIdlePage(player.page);
  for (const name of names) {
    await player.page.context().clearCookies();
    await player.page.evaluate(
      async ({ name, room }) => {
        const headers = { "Content-Type": "application/json" };
        await fetch("/api/auth/guest", { method: "POST", headers, body: JSON.stringify({ name }) });
        const socket = new WebSocket(`ws://${location.host}/api/ws`);
        socket.onopen = () => socket.send(JSON.stringify({ type: "join", id: "join", room }));
        await new Promise((answered) => (socket.onmessage = answered));
      },
      { name, room: link },
    );
  }
}
