// Checks that each screen of a room fits its window, crowded too, and saves it to screenshots/.
import { expect } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./fixtures";
import type { Player } from "./player";
import {
  chatButton,
  confirmIt,
  crowd,
  enter,
  flip,
  heading,
  host,
  openChat,
  requestToJoin,
  say,
  startRound,
  useOn,
} from "./room-actions";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";
import { setLocale } from "./settings";

const LONG = "Maximiliana Featherstonehaugh.";
const NAMES = ["Inês", "Kwame", "Yuki", "Oluwaseun Adeyemi", "Zoë", "Mateo", "Priya", "Noor"];

/** The most that a phone is asked to hold: 8×8, the hardest clues in the wordiest language, and a full room. */
async function playTheLargest(player: Player, link: string) {
  const { page } = player;
  await page.goto(link);
  await startRound(player, "Co-op", { level: 7, size: "8x8" });
  await expect(page.getByRole("gridcell")).toHaveCount(64);
  await setLocale(page, "pt");
  for (let moves = 0; moves < 8; moves++) await player.advance();
  await player.choose((await player.move(true)).cell);
  await checkScreenWithAxe(page, "phone", "room-largest");
  for (const part of [page.getByRole("grid"), player.answer(1)])
    await expect(part).toBeInViewport({ ratio: 1 });
  const { width, height } = (await player.tile(63).boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(36);

  const clues = page.locator(".clue-text");
  const lengths = (await clues.allTextContents()).map(({ length }) => length);
  const longest = clues.nth(lengths.indexOf(Math.max(...lengths)));
  await longest.evaluate((clue) => clue.scrollIntoView({ block: "nearest" }));
  await expect(longest).toBeInViewport({ ratio: 0.99 });
  await checkScreen(page, "phone", "room-longest-clue");
}

for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`a room's screens fit a ${device}`, async ({ newPlayer }) => {
    const [ana, max, cy] = [await newPlayer(options), await newPlayer(options), await newPlayer(options)];
    const link = await host(ana, "Ana", 2);
    await checkScreen(ana.page, device, "room-alone");
    await enter(max, link, LONG);
    await requestToJoin(cy, link, "Cy");
    await expect(heading(cy, "This room is full")).toBeVisible();
    await checkScreenWithAxe(cy.page, device, "room-full");
    await flip(ana, "Lock the room", true);
    await cy.page.getByRole("link", { name: "Watch" }).click();
    await expect(heading(cy, "This room is locked")).toBeVisible();
    await checkScreen(cy.page, device, "room-locked");
    await flip(ana, "Lock the room", false);
    await flip(ana, "Approve newcomers", true);
    await startRound(ana, "Split clues");
    await ana.settled();

    await openChat(max);
    await say(max, "W".repeat(60));
    await say(max, "My clue says that exactly two of the corners match. What does yours say?");
    await expect(chatButton(ana)).toHaveAccessibleName("Chat, 2 unread");
    await checkScreen(ana.page, device, "room-glimpse");
    await checkScreenWithAxe(max.page, device, "room-chat");

    await cy.button("Try again").click();
    await expect(ana.button("At the door")).toBeVisible();
    // Asked once, since a glimpse fades by itself.
    expect(await ana.page.locator(".chat-glimpse").isVisible()).toBe(false);
    await checkScreenWithAxe(cy.page, device, "room-waiting");
    await checkScreenWithAxe(ana.page, device, "room-knock");
    await ana.button("At the door").click();
    await useOn(ana, LONG, "Remove");
    await checkScreenWithAxe(ana.page, device, "room-sheet");
    await confirmIt(ana, "Remove");
    await expect(heading(max, "closed this room")).toBeVisible();
    await checkScreenWithAxe(max.page, device, "room-kicked");

    await ana.button("Let in").click();
    await ana.button("End the round").click();
    await confirmIt(ana, "End the round");
    await expect(cy.page.getByRole("link", { name: "Take a seat" })).toBeVisible();
    await checkScreen(cy.page, device, "room-watching");
    await cy.button("Leave the room").click();
    await confirmIt(cy, "Leave the room");
    await expect(heading(cy, "You have left")).toBeVisible();
    await checkScreen(cy.page, device, "room-left");
  });

  test(`a room of 64 and its projector fit a ${device}`, async ({ newPlayer }) => {
    const ana = await newPlayer(options);
    const { page } = ana;
    const link = await host(ana, "M".repeat(30));
    const names = Array.from({ length: 63 }, (_, at) => {
      if (at % 9 === 1) return "W".repeat(30);
      return at % 9 === 2 ? LONG : `${NAMES[at % NAMES.length]} ${at}`;
    });
    const [early, late] = [await newPlayer(), await newPlayer()];
    await crowd(early, link, names.slice(0, 5));
    await early.page.close();
    await page.goto(`${link}/screen`);
    await expect(heading(ana, "Players (6 of 64)")).toBeVisible();
    await checkScreenWithAxe(page, device, "projector-few");
    await crowd(late, link, names.slice(5));
    await expect(heading(ana, "Players (64 of 64)")).toBeVisible();
    await expect(ana.button("Start the round")).toBeInViewport({ ratio: 1 });
    await checkScreen(page, device, "projector-crowded");

    await page.goto(link);
    await expect(page.locator(".members bdi")).toHaveCount(64);
    await checkScreen(page, device, "room-crowded");
    await page.getByLabel("Find someone").fill("ines 24");
    await expect(page.locator(".members bdi")).toHaveText(["Inês 24"]);
    await page.getByLabel("Find someone").clear();
    await startRound(ana, "Co-op", { size: "3x3" });
    await ana.settled();
    while (!ana.solved) {
      const { length } = ana.play.revealed;
      await ana.tap(await ana.move(true));
      await expect.poll(() => ana.play.revealed.length).toBe(length + 1);
    }
    await expect(page.locator(".member-score")).toHaveCount(64);
    if (device === "phone") await expect(ana.button("Start the next round")).toBeInViewport({ ratio: 1 });
    await checkScreen(page, device, "room-scores");

    await page.goto(`${link}/screen`);
    for (const mode of ["Co-op", "Race"] as const) {
      await ana.button("Choose").click();
      await startRound(ana, mode, { size: "4x5" });
      await expect(heading(ana, mode)).toBeVisible();
      await expect(page.locator(mode === "Race" ? ".track" : ".shared-stage .board")).toBeVisible();
      await checkScreen(page, device, `projector-${mode}`);
      await ana.button("People and room").click();
      await ana.button("End the round").click();
      await confirmIt(ana, "End the round");
    }
    await expect(ana.button("Start the next round")).toBeInViewport({ ratio: 1 });
    await checkScreen(page, device, "projector-recap");
    if (device === "phone") await playTheLargest(ana, link);
  });
}

for (const [locale, name, enterRoom] of [
  ["pt-BR", "Seu nome", "Entrar na sala"],
  ["es-MX", "Tu nombre", "Entrar a la sala"],
] as const) {
  test(`a host's lobby fits a phone in ${locale}`, async ({ newPlayer }) => {
    const ana = await newPlayer({ ...PHONE, locale });
    await ana.page.goto("/");
    await expect(ana.page.locator(".opening")).toBeVisible();
    await checkScreen(ana.page, "phone", `room-opening-${locale}`);
    await ana.page.locator(".opening .primary").click();
    await ana.page.getByLabel(name).fill(LONG);
    await ana.button(enterRoom).click();
    await expect(ana.page.getByRole("switch")).toHaveCount(7);
    await checkScreen(ana.page, "phone", `room-lobby-${locale}`);
  });
}
