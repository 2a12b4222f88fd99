// Three friends in a room, one of whom has a connection that the test can cut.
import { expect, type BrowserContextOptions, type Page } from "@playwright/test";
import type { Command, Message } from "../src/generated/wire";
import { DESKTOP, PHONE } from "./fixtures";
import { Network } from "./network";
import type { Player } from "./player";
import { startRound, type Card } from "./room-actions";
import { checkScreen } from "./screen-checks";

type NewPlayer = (options?: BrowserContextOptions) => Promise<Player>;

/** Ana hosts at a desktop. Bo and Cy are on phones, and the network is Cy's. */
export async function party(newPlayer: NewPlayer) {
  const [ana, bo, cy] = [await newPlayer(DESKTOP), await newPlayer(PHONE), await newPlayer(PHONE)];
  const network = await Network.of(cy.page);
  await ana.page.goto("/");
  const link = await ana.openRoom("Ana");

  async function enter(player: Player, name: string, view = "") {
    await player.page.goto(link + view);
    await player.giveName(name);
    await expect.poll(() => player.seat).toBeDefined();
    return player;
  }
  await enter(bo, "Bo");
  await enter(cy, "Cy");
  const all = [ana, bo, cy];

  const start = (card: Card, size: string, minutes?: number) => startRound(ana, card, { size, minutes });

  async function seated() {
    for (const { page } of all) await expect(page.locator(".round .board")).toBeVisible();
    for (const player of all) await player.settled();
  }

  async function checkBothScreens(screen: string) {
    await checkScreen(ana.page, "desktop", screen);
    await checkScreen(bo.page, "phone", screen);
  }

  return { ana, bo, cy, all, network, link, code: link.slice(-6), enter, start, seated, checkBothScreens };
}

/** Sends a command on a socket of its own, as whoever the page is signed in as. The socket stays open. */
export async function command(page: Page, what: Command, id: string = what.type) {
  const answer = await page.evaluate(
    (request) =>
      new Promise((answered) => {
        const socket = new WebSocket(`ws://${location.host}/api/ws`);
        socket.onopen = () => socket.send(JSON.stringify(request));
        socket.onmessage = ({ data }) => {
          const message = JSON.parse(data as string) as { id?: string };
          if (message.id === request.id) answered(message);
        };
      }),
    { ...what, id },
  );
  expect(answer).toMatchObject({ type: "ok" });
  return answer as Extract<Message, { type: "ok" }>;
}

export async function giveUp(player: Player) {
  await player.page.getByRole("button", { name: "Give up", exact: true }).click();
  await player.button("Yes, give up").click();
  await expect(player.page.getByRole("dialog")).toBeHidden();
}
