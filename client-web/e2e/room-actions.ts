// What people do in a room apart from playing: coming in, starting rounds, finding each other, and talking.
import { expect } from "@playwright/test";
import type { RoomCreated } from "../src/generated/wire";
import type { Player } from "./player";
import { goToIdlePage } from "./results";

/** Opens a room, and returns its link. The page opens only rooms of 64, so one with fewer `seats` comes from the API. */
export async function host(player: Player, name: string, seats?: number) {
  const { page } = player;
  await page.goto("/");
  if (!seats) return player.openRoom(name);
  const code = await page.evaluate(
    async ({ name, seats }) => {
      const headers = { "Content-Type": "application/json" };
      await fetch("/api/auth/guest", { method: "POST", headers, body: JSON.stringify({ name }) });
      const opened = await fetch("/api/rooms", { method: "POST", headers, body: JSON.stringify({ seats }) });
      return ((await opened.json()) as RoomCreated).code;
    },
    { name, seats },
  );
  await page.goto(`/r/${code}`);
  return page.getByLabel("Link to this room").inputValue();
}

export type Card =
  | "Split clues in teams"
  | "Team race"
  | "Race"
  | "Co-op"
  | "Split clues"
  | "Mystery in teams"
  | "Mystery · Race"
  | "Mystery · Co-op";

export interface RoundOptions {
  level?: number;
  /** Such as `3x4`. */
  size?: string;
  /** A theme's title. */
  theme?: string;
  /** Zero for no time limit. */
  minutes?: number;
}

export const card = ({ page }: Player, title: Card) =>
  page.locator(".round-cards label", { has: page.getByText(title, { exact: true }) }).getByRole("radio");

export const option = ({ page }: Player, group: string, name: string) =>
  page.getByRole("radiogroup", { name: group, exact: true }).getByRole("radio", { name, exact: true });

export async function openOptions({ page }: Player) {
  const options = page.locator(".round-options");
  if ((await options.getAttribute("open")) === null) await options.locator("summary").click();
}

export async function chooseOptions(player: Player, { level, size, theme, minutes }: RoundOptions) {
  const [columns, rows] = size?.split("x") ?? [];
  const limit = minutes === undefined ? undefined : minutes ? `${minutes} min` : "None";
  const chips = { Level: level?.toString(), Columns: columns, Rows: rows, Theme: theme, "Time limit": limit };
  for (const [group, name] of Object.entries(chips)) {
    if (name === undefined) continue;
    await openOptions(player);
    await option(player, group, name).check();
  }
}

/** Sets the stepper to so many teams, and deals them. */
export async function dealTeams(player: Player, teams: number) {
  const shown = player.page.locator(".stepper output");
  const steps = teams - parseInt(await shown.innerText());
  for (let step = 0; step < Math.abs(steps); step++)
    await player.button(steps > 0 ? "More teams" : "Fewer teams").click();
  await player.page.getByRole("button", { name: /^(Deal \d+ teams|Shuffle)$/ }).click();
  await expect(player.page.locator(".team-sheet h3")).toHaveCount(teams);
}

/** Starts one round as the host. With `teams`, it deals that many first. */
export async function startRound(
  player: Player,
  title: Card,
  options: RoundOptions & { teams?: number } = {},
) {
  if (options.teams) await dealTeams(player, options.teams);
  await player.page.getByRole("radio", { name: "One round" }).check();
  await card(player, title).check();
  await chooseOptions(player, options);
  await player.page
    .locator(".starter")
    .getByRole("button", { name: /^Start the/ })
    .click();
}

/**
 * Starts a match and its first round, from a ready playlist or from these cards. Only the latter take `options`.
 * Each later round is started with the button "Start round N".
 */
export async function startMatch(
  player: Player,
  playlist: "Quick mix" | "Team night" | "Class lesson" | "Flags only" | Card[],
  { handicap, ...options }: Omit<RoundOptions, "theme"> & { handicap?: boolean } = {},
) {
  const { page } = player;
  await page.getByRole("radio", { name: "A match" }).check();
  await page.getByRole("radio", { name: Array.isArray(playlist) ? "Your own" : playlist }).check();
  if (Array.isArray(playlist)) {
    const remove = player.button("Remove round 1:");
    while (await remove.count()) await remove.press("Enter");
    for (const title of playlist)
      await page.getByRole("button", { name: `Add: ${title}`, exact: true }).click();
    await chooseOptions(player, options);
  }
  if (handicap) await flip(player, "Handicap", true);
  await player.button("Start the match").click();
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
