// The settings: how they are kept, and what each does to a play, alone and in a room.
import { expect, type Page } from "@playwright/test";
import { noteCues } from "./cues";
import { solve } from "./editions";
import { DESKTOP, PHONE, test } from "./fixtures";
import { english, MysteryPlayer } from "./mystery-player";
import { chooseOptions, flip, heading, host } from "./room-actions";
import { checkScreen, checkScreenWithAxe, saveOtherSize } from "./screen-checks";
import { inSettings } from "./settings";

const MOVING = { reducedMotion: "no-preference" } as const;

const pick = (page: Page, name: string) => page.getByRole("radio", { name }).check();

test("the look that is chosen applies at once, in every tab, and before the next visit draws", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ ...PHONE, ...MOVING });
  const { page } = player;
  const html = page.locator("html");
  const fonts: string[] = [];
  page.on("request", (request) => request.url().includes("atkinson") && fonts.push(request.url()));
  await page.goto("/rules");
  await expect(heading(player, "Neighbours")).toBeVisible();
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(heading(player, "Settings")).toBeFocused();
  await expect(page).toHaveURL("/settings");
  await checkScreenWithAxe(page, "phone", "settings");
  await saveOtherSize(page, "settings");
  const other = await page.context().newPage();
  await other.goto("/settings");
  await expect(other.getByRole("radio", { name: "Standard" })).toBeChecked();

  await pick(page, "High contrast");
  for (const [device, choice, wall] of [
    ["dark", "Like this device", "rgb(0, 0, 0)"],
    ["dark", "Light", "rgb(255, 255, 255)"],
    ["light", "Dark", "rgb(0, 0, 0)"],
  ] as const) {
    await page.emulateMedia({ colorScheme: device });
    await page.getByRole("radio", { name: choice, exact: true }).check();
    await expect(html).toHaveCSS("background-color", wall);
  }
  await expect(other.locator("html")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  expect(fonts).toEqual([]);
  await flip(player, "More legible font", true);
  await expect(heading(player, "Settings")).toHaveCSS("font-family", /^"Atkinson/);
  await expect.poll(() => fonts).not.toEqual([]);

  // With the words held back, the page is still on its first line.
  await page.evaluate(() => localStorage.setItem("hunchless.timer", "from another version"));
  await page.route("**/assets/screens-*", () => undefined);
  await page.goto("/daily", { waitUntil: "commit" });
  await expect(html).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await expect(page.locator(".booting")).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await player.advance();
  await expect(page.getByRole("timer")).toBeVisible();
  await checkScreenWithAxe(page, "phone", "high-contrast");
  await saveOtherSize(page, "high-contrast");
});

test("both games answer with sound and a shake, until those are switched off", async ({ newPlayer }) => {
  const player = await newPlayer({ ...DESKTOP, ...MOVING });
  const { page } = player;
  const cues = await noteCues(page);
  async function miss(count: number) {
    await player.tap(await player.move(false));
    await expect(page.locator(".score")).toContainText(`${count} mistake`);
  }
  await page.goto("/daily");
  await miss(1);
  expect(await cues()).toEqual(["2 notes down", "shake tile"]);
  await player.advance();
  expect(await cues()).toEqual(["2 notes up"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await miss(2);
  expect(await cues()).toEqual(["2 notes down"]);
  await page.emulateMedia(MOVING);

  await page.goto("/mystery");
  const mysteryPlayer = new MysteryPlayer(player);
  await expect(mysteryPlayer.field).toBeFocused();
  await mysteryPlayer.miss();
  expect(await cues()).toEqual(["2 notes down", "shake riddle-guessing"]);
  const toggle = (sound: boolean) =>
    inSettings(page, async () => {
      await flip(player, "Sound", sound);
      await flip(player, "Reduce motion", !sound);
    });
  await toggle(false);
  await expect(player.button("Settings")).toBeFocused();
  await mysteryPlayer.miss();
  await expect(mysteryPlayer.hints.last()).toHaveCSS("animation-name", "none");
  const target = await mysteryPlayer.narrow();
  expect(await cues()).toEqual([]);
  await toggle(true);
  expect(await cues()).toEqual(["4 notes up"]);
  await mysteryPlayer.enter(english(target));
  await expect(heading(player, "You found it!")).toBeVisible();
  expect(await cues()).toEqual(["4 notes up", "shake main"]);
});

test("in a room the settings open over the round, and the host's form outlives a reload", async ({
  newPlayer,
}) => {
  const ana = await newPlayer({ ...PHONE, ...MOVING });
  const { page } = ana;
  const cues = await noteCues(page);
  await host(ana, "Ana");
  await chooseOptions(ana, { theme: "The star survey", minutes: 10 });
  await page.reload();
  await expect(page.locator(".round-options summary")).toContainText("The star survey · 10 min");
  await chooseOptions(ana, { size: "3x3" });
  await ana.button("Start the round").click();
  await expect(heading(ana, "Round 1")).toBeFocused();
  await expect(page.getByRole("timer")).toHaveText(/left$/);
  expect(ana.play.theme).toBe("stars");

  await inSettings(page, async () => {
    await pick(page, "Colour-blind");
    await flip(ana, "Hide the timer", true);
    await flip(ana, "Ask before a hint", true);
    await checkScreen(page, "phone", "settings-in-round");
  });
  await expect(page.getByRole("timer")).toHaveCount(0);
  const realNow = await page.evaluateHandle(() => Date.now);
  await realNow.evaluate((now) => void (Date.now = () => now() + 9.6 * 60_000));
  await expect(page.getByRole("timer")).toHaveText(/^0:\d\d left$/);
  await realNow.evaluate((now) => void (Date.now = now));
  const move = await ana.move(true);
  await ana.tile(move.cell).click();
  await page.keyboard.press("h");
  await expect(ana.button("Keep thinking")).toBeFocused();
  await checkScreen(page, "phone", "ask-hint");
  await saveOtherSize(page, "ask-hint");
  await page.keyboard.press("Enter");
  await expect(ana.tile(move.cell)).toBeFocused();
  await expect(page.getByRole("dialog", { includeHidden: true })).toHaveCount(0);
  await page.keyboard.press("h");
  await ana.button("Show it").click();
  await expect(page.locator(".hint")).toContainText("Hint 1/3");
  expect(ana.sent.filter(({ type }) => type === "hint")).toHaveLength(1);

  await solve(ana, ".result");
  expect((await cues()).slice(-2)).toEqual(["4 notes up", "shake main"]);
});
