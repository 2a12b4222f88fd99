// The lobby: teams, playlists, avatars, "My rooms", and a name that is refused.
import { expect } from "@playwright/test";
import { SMALL_PHONE, test } from "./fixtures";
import type { Player } from "./player";
import { card, confirmIt, crowd, dealTeams, enter, entry, flip, heading, host } from "./room-actions";
import { checkScreenWithAxe } from "./screen-checks";

const team = ({ page }: Player, name: string) => page.getByRole("list", { name }).locator("bdi");

test("a host deals teams and moves people, players choose, and the round keeps the teams", async ({
  newPlayer,
}) => {
  const [ana, bo] = [await newPlayer(SMALL_PHONE), await newPlayer(SMALL_PHONE)];
  const link = await host(ana, "Ana");
  await enter(bo, link, "Bo");
  await expect(card(ana, "Co-op")).toBeChecked();
  await expect(card(ana, "Split clues in teams")).toHaveAccessibleName(/Needs 4 players/);
  await crowd(await newPlayer(), link, ["Cy", "Dee", "Eli", "Fay"]);
  await expect(card(ana, "Split clues in teams")).toBeChecked();

  await dealTeams(ana, 3);
  for (const name of ["Team Ruby", "Team Sapphire", "Team Emerald"])
    await expect(team(bo, name)).toHaveCount(2);
  await ana.button("Clear the teams").click();
  await expect(heading(bo, "Teams")).toHaveCount(0);

  await dealTeams(ana, 2);
  const wasRuby = (await team(ana, "Team Ruby").allTextContents()).includes("Bo");
  const [first, other] = wasRuby ? ["Team Ruby", "Team Sapphire"] : ["Team Sapphire", "Team Ruby"];
  await expect(bo.page.getByText(`You are in ${first}`)).toBeVisible();
  await expect(bo.button("Join Team")).toHaveCount(0);
  await flip(ana, "Let players choose", true);
  await bo.button(`Join ${other}`).click();
  await expect(team(ana, other)).toHaveCount(4);
  await checkScreenWithAxe(bo.page, "phone", "lobby-teams");

  await ana.page.locator(".team-sheet").getByRole("button", { name: "Bo", exact: true }).click();
  await ana.page.getByRole("dialog").getByRole("button", { name: first }).click();
  await expect(bo.page.getByText(`You are in ${first}`)).toBeVisible();
  await expect(ana.button("Start the round")).toBeInViewport({ ratio: 1 });
  await ana.button("Start the round").click();
  await expect(bo.page.getByRole("gridcell")).toHaveCount(20);
  const [lobby, playing] = [null, "split"].map((mode) =>
    bo.received.findLast((one) => one.type === "room" && (one.round?.mode ?? null) === mode),
  );
  if (lobby?.type !== "room" || playing?.type !== "room") throw new Error("A snapshot is missing");
  expect(playing.round?.teams?.map(({ members }) => members.toSorted())).toEqual(
    [1, 2].map((number) => lobby.members.filter(({ team }) => team === number).map(({ seat }) => seat)),
  );
});

test("a host's own playlist is sent as arranged, and a refused first round says why", async ({
  newPlayer,
}) => {
  const ana = await newPlayer(SMALL_PHONE);
  const { page } = ana;
  await page.goto("/");
  await ana.button("Open a class").click();
  await ana.giveName("Ms Lima");
  await expect(page.getByRole("link", { name: "Open the projector" })).toBeVisible();
  await page.getByRole("radio", { name: "A match" }).check();
  await page.getByRole("radio", { name: "Your own" }).check();
  await ana.button("Add: Mystery in teams").click();
  await ana.button("Move up round 3").press("Enter");
  await page.keyboard.press("Enter");
  await ana.button("Remove round 3").click();
  await flip(ana, "Handicap", true);
  await page.reload();
  await expect(page.locator(".playlist span")).toHaveText(["Mystery in teams", "Race"]);
  await checkScreenWithAxe(page, "phone", "lobby-playlist");

  await ana.button("Start the match").click();
  await expect(page.getByRole("alert")).toContainText("Nobody has a seat yet");
  await expect(heading(ana, "Round 1 of 2: Mystery in teams")).toBeVisible();
  expect(ana.sent.find((one) => "do" in one && one.do === "start_match")).toMatchObject({
    handicap: true,
    rounds: [
      { game: "mystery", mode: "coop", in_teams: true },
      { game: "deduction", mode: "race", in_teams: false },
    ],
  });
  await ana.button("End the match early").click();
  await confirmIt(ana, "End the match early");
  await expect(ana.button("Start the match")).toBeVisible();

  await page.goto("/");
  await page.getByRole("link", { name: "Your class" }).click();
  await expect(page).toHaveURL(/\/watch$/);
  await expect(heading(ana, "Players (0 of 64)")).toBeVisible();
});

test("an offensive name is refused, an avatar follows its player, and their rooms are listed", async ({
  newPlayer,
}) => {
  const [ana, bo] = [await newPlayer(), await newPlayer(SMALL_PHONE)];
  const link = await host(ana, "Ana");
  await bo.page.goto(link);
  await bo.giveName("Fuck you");
  await expect(bo.page.getByRole("alert")).toContainText("a word that this server does not allow");
  await bo.giveName("Bo");
  await bo.button("Change name").click();
  await bo.page.getByLabel("Name in this room").fill("sh1t");
  await bo.button("Rename").click();
  await expect(bo.page.getByRole("alert")).toContainText("a word that this server does not allow");
  await bo.button("Cancel").click();

  await bo.button("Change picture").click();
  await bo.button("Lion").click();
  const isLion = (player: Player) =>
    expect(entry(player, "Bo").locator(".avatar")).toHaveCSS("background-image", /\/avatars\/lion\.svg/);
  await isLion(ana);
  expect((await bo.page.request.get("/avatars/lion.svg")).headers()["content-type"]).toBe("image/svg+xml");

  await bo.page.goto("/");
  await bo.button("Open a room").click();
  await isLion(bo);
  await bo.page.goBack();
  const rooms = bo.page.getByRole("list", { name: "My rooms" }).getByRole("link");
  await expect(rooms).toHaveCount(2);
  await expect(rooms.filter({ hasText: "Your room" })).toBeVisible();
  await rooms.filter({ hasText: "Ana’s room" }).click();
  await expect(bo.page).toHaveURL(link);
});
