// Solving boards over a bare socket, which is quicker than tapping, and checking the screens of results.
import { expect, type Page } from "@playwright/test";
import { DeductionFeed } from "../src/games/deduction/state/feed";
import type { Command, Message, PlaySnapshot, Start } from "../src/generated/wire";
import { DESKTOP, PHONE } from "./fixtures";
import { findMove } from "./player";
import { axe, checkScreen } from "./screen-checks";

/** Each call sends a command as the page's player, and resolves with all that came up to its answer. */
async function openSocket(page: Page) {
  const socket = await page.evaluateHandle(async () => {
    const socket = new WebSocket(`ws://${location.host}/api/ws`);
    await new Promise((opened) => (socket.onopen = opened));
    return socket;
  });
  return (commands: Command[]) =>
    socket.evaluate(async (socket, commands) => {
      const heard: Message[] = [];
      for (const command of [...commands, { type: "ping" }]) {
        const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
        await new Promise<void>((answered) => {
          socket.onmessage = ({ data }) => {
            const message = JSON.parse(data) as Message;
            heard.push(message);
            if ("id" in message && message.id === id) answered();
          };
          socket.send(JSON.stringify({ ...command, id }));
        });
      }
      return heard;
    }, commands);
}

/** Goes to a page that has no socket, and waits until it needs nothing more from the server. */
export async function goToIdlePage(page: Page) {
  await page.goto("/rules");
  await expect(page.locator(".terms")).toBeVisible();
}

/** Makes the browser a new guest. */
export async function becomeGuest(page: Page, name?: string) {
  if (page.url() === "about:blank") await goToIdlePage(page);
  await page.context().clearCookies();
  await expect(await page.request.post("/api/auth/guest", { data: { name } })).toBeOK();
}

type Tap = Extract<Command, { type: "tap" }>;

interface SolveOptions {
  mistakes?: number;
  /** The taps that solved the same board before. */
  copying?: Tap[];
}

/** Solves a board, and returns the taps that it took. */
export async function solveOverSocket(
  page: Page,
  start: Start,
  { mistakes = 0, copying }: SolveOptions = {},
): Promise<Tap[]> {
  const send = await openSocket(page);
  const feed = new DeductionFeed(
    () => true,
    () => undefined,
  );
  const seen = () => feed.play.value as PlaySnapshot;
  const say = async (...commands: Command[]) =>
    (await send(commands)).forEach((message) => feed.receive(message));
  const tap = (forced: boolean): Tap => ({ type: "tap", play: seen().play, ...findMove(seen(), forced)! });

  await say({ type: "start", ...start });
  await say(...Array.from({ length: mistakes }, () => tap(false)));
  const taps = copying?.map((tap) => ({ ...tap, play: seen().play })) ?? [];
  await say(...taps);
  while (!seen().outcome) {
    taps.push(tap(true));
    await say(taps.at(-1)!);
  }
  return taps;
}

/** Saves a screen at both sizes, and fails on anything serious that axe finds in light or dark. */
export async function audit(page: Page, screen: string) {
  await expect(page.locator("main .spinner")).toHaveCount(0);
  for (const [device, { viewport }, colorScheme] of [
    ["desktop", DESKTOP, "dark"],
    ["phone", PHONE, "light"],
  ] as const) {
    await page.setViewportSize(viewport);
    await checkScreen(page, device, screen);
    await page.emulateMedia({ colorScheme });
    await axe(page, screen);
  }
}

export const figure = (page: Page, term: string) =>
  page
    .locator("dl > div")
    .filter({ has: page.getByText(term, { exact: true }) })
    .locator("dd");

/** Presses a button, and again once it has asked whether that was meant. */
export async function pressAndConfirm(page: Page, name: string, question: string) {
  await page.getByRole("button", { name }).click();
  await page.getByRole("group", { name: question }).getByRole("button").last().click();
}

/** Fills a field, and sends its form. */
export async function submit(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).press("Enter");
}
