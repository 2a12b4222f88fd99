// What an operator does in the console, and the players whom its tests need.
import { expect, type BrowserContextOptions, type Locator, type Page } from "@playwright/test";
import { randomUUID } from "node:crypto";
import type { BoardCreated, Command, NewReport, RoomCreated, SignedIn } from "../src/generated/wire";
import { DESKTOP } from "./fixtures";
import { command } from "./party";
import type { Player } from "./player";
import { goToIdlePage } from "./results";
import { OPERATOR_TOKEN, type Server } from "./server";

export type NewPlayer = (options?: BrowserContextOptions) => Promise<Player>;

export async function unlock(page: Page, token = OPERATOR_TOKEN) {
  await page.getByLabel("Operator token").fill(token);
  await page.getByLabel("Operator token").press("Enter");
}

export async function openConsole(server: Server, newPlayer: NewPlayer, hash = "", device = DESKTOP) {
  const { page } = await newPlayer({ ...device, baseURL: server.adminUrl });
  await page.goto(`/${hash}`);
  await unlock(page);
  await expect(page.getByRole("navigation", { name: "Views" })).toBeVisible();
  return page;
}

export const menuLink = (page: Page, view: string) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name: view });

export const rows = (page: Page, table: string) =>
  page.getByRole("region", { name: table }).locator("tbody tr");

/** Every view polls when its tab is shown, so this saves waiting for a slow poll. */
export const pollNow = (page: Page) =>
  page.evaluate(() => void document.dispatchEvent(new Event("visibilitychange")));

/** By keyboard, which has no double-tap shield to wait for. */
export const press = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true }).press("Enter");

/** Presses a button, checks that it asks `question` first, and presses it again. */
export async function confirm(scope: Page | Locator, name: string, question: string) {
  await press(scope, name);
  await expect(scope.locator(".question")).toContainText(question);
  await press(scope.locator(".question"), name);
}

/** Passes the server's real reply through `change`, for a state that a healthy server is never in. */
export const amendReplies = <Reply>(page: Page, path: string, change: (real: Reply) => Reply) =>
  page.route(path, async (route) => {
    const real = (await (await route.fetch()).json()) as Reply;
    await route.fulfill({ json: change(real) });
  });

/** A guest who acts through the API and bare sockets, which is quicker than through the game's pages. */
export async function newGuest(newPlayer: NewPlayer, name: string) {
  const { page, received } = await newPlayer();
  await goToIdlePage(page);
  async function post<Reply>(path: string, data: object) {
    const response = await page.request.post(path, { data, headers: { Origin: new URL(page.url()).origin } });
    await expect(response).toBeOK();
    return (await response.json()) as Reply;
  }
  const { player } = await post<SignedIn>("/api/auth/guest", { name });
  const send = (what: Command) => command(page, what, randomUUID());
  return {
    page,
    received,
    id: player.id,
    send,
    report: (report: NewReport) => post("/api/reports", report),
    makeBoard: async (title: string) =>
      (await post<BoardCreated>("/api/boards", { title, size: "3x3", level: 1 })).board,
    /** Opens a room, and joins it as its host. */
    async host() {
      const { code } = await post<RoomCreated>("/api/rooms", {});
      await send({ type: "join", room: code });
      return code;
    },
  };
}
