// A room's page in the console, which follows the room without a reload.
import { expect, type Page } from "@playwright/test";
import type { RoomFile, Timeline } from "../src/generated/wire";
import { Bot } from "./bots";
import { amendReplies, confirm, menuLink, newGuest, openConsole, pollNow, rows } from "./console-actions";
import { SMALL_PHONE, test } from "./fixtures";
import { audit, submit } from "./results";
import { checkScreen } from "./screen-checks";

const MARKUP = "<img src=x onerror=alert(1)>";

const entries = (page: Page) => page.getByRole("list", { name: "Timeline" }).locator("li");
const scroller = (page: Page) => page.locator(".scroller:has(.timeline)");

test("a room's page follows its people and rounds, keeps what is being read, and closes it", async ({
  server,
  newPlayer,
}) => {
  const ana = await newGuest(newPlayer, "Ana");
  const code = await ana.host();
  const page = await openConsole(server, newPlayer, "#/rooms");
  await submit(page, "Room code or link", "nonsense");
  await expect(page.getByRole("alert")).toContainText("room");
  await submit(page, "Room code or link", ` ${server.url}/r/${code.toLowerCase()}/watch`);
  await expect(page).toHaveURL(`/#/rooms/${code}`);
  await expect(rows(page, "People")).toContainText([/Ana Host.*Player.*Here/]);
  await expect(page.getByText("No round has been started")).toBeVisible();

  const bo = await Bot.join(server, code, MARKUP);
  await bo.send({ type: "room", room: code, do: "say", text: "a secret" });
  await expect(rows(page, "People")).toContainText(["Ana", MARKUP]);
  await expect(entries(page).last()).toContainText(`${MARKUP} wrote in the chat.`);
  await ana.send({ type: "start", room: code, mode: "coop", size: "4x5" });
  await bo.miss();
  await bo.advance(15);
  await pollNow(page);
  await expect(rows(page, "Plays of the round").locator("th, td")).toHaveText(["Everyone", /15 of 19/, "1"]);
  await expect(entries(page)).toContainText([
    "Round 1 began.",
    `${MARKUP} made a mistake`,
    `${MARKUP} revealed`,
  ]);
  await expect(page.getByRole("img", { name: /^Latency: at most/ })).toBeVisible();
  await expect(page.getByRole("figure", { name: "Mailbox" })).toContainText(/\d+ for the busiest play/);

  const mistake = entries(page).filter({ hasText: "made a mistake" });
  await mistake.locator("summary").press("Enter");
  await expect(mistake.locator("pre")).toContainText('"mistake"');
  const scrolled = await scroller(page).evaluate((list) => list.scrollTop);
  await bo.advance();
  await expect.poll(() => bo.room?.round?.over).toBe(true);
  await ana.send({ type: "start", room: code, mode: "race", size: "3x3" });
  await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await expect(entries(page).last()).toContainText("The round ended.");
  await expect(mistake.locator("pre")).toBeVisible();
  await expect(mistake.locator("summary")).toBeFocused();
  expect(await scroller(page).evaluate((list) => list.scrollTop)).toBe(scrolled);
  await expect(rows(page, "Plays of the round")).toContainText(["Ana", MARKUP]);
  await audit(page, "console-room");

  await page.getByRole("link", { name: "Follow the latest round" }).click();
  await expect(entries(page).first()).toContainText("Round 2 began.");
  await page.getByRole("combobox", { name: "Round" }).selectOption("Before the first round");
  await page.reload();
  await entries(page).last().locator("summary").click();
  await expect(entries(page).last().locator("pre")).toContainText('"said"');
  await expect(page.locator("main")).not.toContainText("a secret");
  await page.goBack();
  await expect(entries(page).first()).toContainText("Round 2 began.");

  await confirm(page, "Close the room", `Close ${code} for good?`);
  await expect(page.getByText("Closed", { exact: true })).toBeVisible();
  await expect(Bot.join(server, code, "Cy")).rejects.toThrow("closed");
  await menuLink(page, "Actions").click();
  await expect(rows(page, "Actions")).toContainText([`closed room ${code}`]);
});

test("a room's page says when the room is not loaded, does not answer, or is out of date", async ({
  server,
  newPlayer,
}) => {
  const code = await (await newGuest(newPlayer, "Ana")).host();
  await server.restartOn("2027-02-11");
  const page = await openConsole(server, newPlayer, `#/rooms/${code}`, SMALL_PHONE);
  await expect(page.getByText("This room is not loaded")).toBeVisible();
  await expect(rows(page, "People")).toContainText([/Ana Host.*Player–/]);
  await Bot.join(server, code, "Bo");
  await expect(page.getByText("This room is not loaded")).toBeHidden();

  const path = `/api/rooms/${code}`;
  await amendReplies<RoomFile>(page, path, (real) => ({ ...real, state: null }));
  await expect(page.getByRole("alert")).toContainText("its actor does not answer. Its log cannot be read");
  await checkScreen(page, "small-phone", "console-room-stuck");
  await page.unrouteAll({ behavior: "wait" });
  await amendReplies<RoomFile>(page, path, (real) => ({
    ...real,
    actors: [],
    state: null,
    silent_node: "far",
  }));
  await expect(page.getByRole("alert")).toContainText("Node far owns this room, but does not answer.");
  await expect(page.getByText("This room is not loaded")).toBeHidden();
  await page.unrouteAll({ behavior: "wait" });
  await expect(page.getByRole("alert")).toHaveCount(0);

  const held: (() => Promise<void>)[] = [];
  await page.route(path, (route) => void held.push(() => route.continue()));
  await expect(page.getByRole("alert")).toContainText("the room is out of date. The server is slow");
  expect(held).toHaveLength(1);
  await expect(rows(page, "People")).toHaveCount(2);
  await held[0]!();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a room's page stays usable with 64 racers and 2,000 spectators", async ({ server, newPlayer }) => {
  const code = await (await newGuest(newPlayer, "Ana")).host();
  const page = await openConsole(server, newPlayer, "", SMALL_PHONE);
  // So many real sockets would take a minute to join, so the replies are multiplied.
  const seats = Array.from({ length: 2064 }, (_, seat) => ({ seat, name: `Zoë ${seat}`, player: null }));
  await amendReplies<RoomFile>(page, `/api/rooms/${code}`, ({ state, ...real }) => {
    const members = seats.map(({ seat }) => ({
      ...state!.members[0]!,
      seat,
      role: seat < 64 ? ("player" as const) : ("spectator" as const),
    }));
    const progress = { done: 3, total: 20, mistakes: 0, over: false };
    const plays = seats
      .slice(0, 64)
      .map(({ seat }) => ({ play: `p${seat}`, team: null, seats: [seat], progress }));
    const times = { counting_down: false, over: false, starts_at: 0, ends_at: null };
    return {
      ...real,
      seats,
      state: { ...state!, members, round: { number: 1, title: "a race", ...times, plays } },
    };
  });
  let logged = 1500;
  await amendReplies<Timeline>(page, `/api/rooms/${code}/timeline*`, (real) => ({
    ...real,
    entries: Array.from({ length: logged }, (_, seq) => ({ ...real.entries[0]!, seq, text: `Move ${seq}.` })),
  }));
  await page.goto(`/#/rooms/${code}`);
  await expect(page.getByText("64 players, 2,000 spectators")).toBeVisible();
  await expect(page.getByText("The first 100 of 2,064")).toBeVisible();
  await expect(rows(page, "Plays of the round")).toHaveCount(64);
  await page.getByLabel("Find by name").fill("zoe 2063");
  await expect(rows(page, "People")).toContainText([/Zoë 2063.*Spectator/]);
  await checkScreen(page, "small-phone", "console-room-crowd");

  const entry = (seq: number) => page.locator(".timeline li").nth(seq);
  await scroller(page).scrollIntoViewIfNeeded();
  logged = 1550;
  await pollNow(page);
  await expect(entry(1549)).toBeInViewport();
  await entry(700).scrollIntoViewIfNeeded();
  await expect(page).toHaveURL(/round=0$/);
  logged = 1600;
  await expect(entry(1599)).toBeAttached();
  await expect(entry(700)).toBeInViewport();
  await page.getByLabel("Find in the timeline").fill("move 77.");
  await expect(page.locator(".timeline li")).toHaveText([/Move 77\./]);
  await page.unrouteAll({ behavior: "wait" });
});
