// Mystery alone, won and lost, and in a room in each of its modes.
import { expect } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./fixtures";
import { english, MysteryPlayer } from "./mystery-player";
import { Network } from "./network";
import { command, giveUp } from "./party";
import { card, chatLines, enter, heading, openChat, openOptions, say, startRound } from "./room-actions";
import { checkScreen } from "./screen-checks";
import { setLocale } from "./settings";

test("a mystery is won by keyboard through a lost connection, and nothing gives it away", async ({
  newPlayer,
}) => {
  const ana = new MysteryPlayer(
    await newPlayer({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }),
  );
  const { page } = ana;
  const network = await Network.of(page);
  await page.goto("/");
  await checkScreen(page, "desktop", "mystery-front");
  await page.getByRole("link", { name: "Play Mystery" }).click();
  await expect(ana.field).toBeFocused();
  await expect(ana.hints).toHaveCount(1);
  const address = page.url();
  expect(address).toMatch(new RegExp(`/mystery/${ana.play.play}$`));
  await ana.inspect("desktop", "start");

  const first = ana.wrongCountry;
  const guessIds = () => ana.player.sent.flatMap(({ type, id }) => (type === "guess" ? id : []));
  network.holdAnswers();
  await ana.enter(english(first).toUpperCase());
  await expect(ana.notice).toHaveText(`Checking ${english(first)}…`);
  await expect.poll(guessIds).toHaveLength(1);
  await network.cut();
  await expect(ana.player.reconnecting).toBeVisible();
  network.restore();
  await ana.shows(1);
  await expect(ana.notice).toBeEmpty();
  await expect(ana.hints).toHaveCount(2);
  await expect(page.getByRole("log")).toContainText(`It is not ${english(first)}. New hint: `);
  expect(guessIds()).toEqual([guessIds()[0], guessIds()[0]]);

  const target = await ana.narrow();
  const wrong = ana.play.guesses.map(({ country }) => country);
  await page.keyboard.type(english(target));
  await expect(page.getByRole("option", { selected: true, name: english(target) })).toBeVisible();
  await ana.inspect("desktop", "typing");
  expect([...ana.flags].sort()).toEqual([...wrong].sort());
  await expect(page).toHaveTitle("Mystery · Hunchless");
  const known = JSON.stringify([ana.player.received, await page.context().storageState()]);
  expect(known).not.toMatch(new RegExp(`"${target}\\\\?"|${english(target)}`));

  await page.keyboard.press("Enter");
  await expect(heading(ana.player, "You found it!")).toBeFocused();
  await expect(page.getByRole("figure")).toHaveText(english(target));
  await expect(page.getByRole("figure").getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
  const used = wrong.length + 1;
  await expect(page.getByRole("definition")).toHaveText([`${used} of 8`, `${used}`]);
  await ana.inspect("desktop", "won");
  await ana.player.button("Copy my result").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(new RegExp(`^Hunchless · Mystery ${used}/8\n[^a-zA-Z]+\nhttp://[\\d.:]+/mystery$`));

  await page.getByRole("link", { name: "Play again" }).click();
  await expect(ana.hints).toHaveCount(1);
  expect(page.url()).not.toBe(address);
  await page.goto(address.replace("/mystery/", "/play/"));
  await expect(page.getByRole("figure")).toHaveText(english(target));
  await page.goto("/mystery/nothing");
  await expect(heading(ana.player, "There is no such mystery")).toBeVisible();
});

test("a mystery is lost on a phone, where doubts and repeats cost nothing", async ({ newPlayer }) => {
  const bo = new MysteryPlayer(await newPlayer(PHONE));
  const { page } = bo;
  const options = page.getByRole("listbox").getByRole("option");
  await page.goto("/mystery");
  await expect(bo.hints).toHaveCount(1);
  const address = page.url();

  await bo.enter("congo");
  await expect(bo.notice).toContainText("could be more than one country");
  await expect(options).toHaveText([english("CD"), english("CG")]);
  await bo.field.press("Enter");
  await bo.inspect("phone", "ambiguous");
  await bo.enter("Portugul");
  await expect(bo.notice).toContainText("Did you mean Portugal?");
  await bo.enter("<b>Atlantis</b>");
  await expect(bo.notice).toContainText("No country here is called “<b>Atlantis</b>”");

  const first = bo.wrongCountry;
  await bo.field.fill(english(first).slice(0, -1));
  await options.filter({ hasText: english(first) }).tap();
  await bo.shows(1);
  await bo.enter(english(first));
  await expect(bo.notice).toContainText("has been guessed already");
  await expect(page.getByText("7 guesses left", { exact: true })).toBeVisible();
  expect(bo.player.sent.filter(({ type }) => type === "guess")).toHaveLength(1);

  await bo.miss();
  await page.reload();
  await bo.shows(2);
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(heading(bo.player, "How to play Mystery")).toBeVisible();
  const credits = await page.getByRole("link", { name: "Credits for the flags" }).getAttribute("href");
  expect(await (await page.request.get(credits!)).text()).toContain("flag-icons");
  await bo.inspect("phone", "rules");
  await page.getByRole("link", { name: "Play Mystery" }).click();
  await expect(page).toHaveURL(address);
  await bo.shows(2);

  while (bo.play.guesses.length < 7) await bo.miss();
  await expect(bo.hints).toHaveCount(8);
  await bo.inspect("phone", "last-guess");
  const { candidates } = bo;
  await bo.miss();
  await expect(heading(bo.player, "Out of guesses")).toBeVisible();
  await expect(page.getByRole("figure")).toHaveText(candidates.map(english));
  await expect(page.getByRole("definition")).toHaveText(["8 of 8", "8"]);
  await setLocale(page, "pt");
  await expect(heading(bo.player, "Acabaram os palpites")).toBeVisible();
  await bo.inspect("phone", "lost");
});

test("a reload keeps what was typed, a double tap acts once, and the answer's flag can be enlarged", async ({
  newPlayer,
}) => {
  const bo = new MysteryPlayer(await newPlayer(PHONE));
  const { page } = bo;
  await page.clock.install();
  await page.goto("/mystery");
  await expect(bo.hints).toHaveCount(1);
  const first = english(bo.wrongCountry);
  await bo.field.fill(first);
  await page.reload();
  await expect(bo.field).toHaveValue(first);
  await bo.player.button("Guess").tap();
  await bo.shows(1);

  await bo.enter("French Guiana");
  await expect(bo.notice).toContainText("“French Guiana” is not in this game");
  await expect(page.getByRole("option")).toHaveCount(0);

  // The second tap would take the suggestion that the first one brings up.
  await bo.field.fill("morroco");
  const pause = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await expect(pause).toPass({ timeout: 30_000 });
  const box = (await bo.player.button("Guess").boundingBox())!;
  const tapGuess = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await tapGuess();
  await expect(bo.notice).toContainText("Did you mean Morocco?");
  await page.clock.runFor(120);
  await tapGuess();
  await page.clock.resume();
  await expect(bo.field).toHaveValue("morroco");

  const target = await bo.narrow();
  await bo.enter(english(target));
  const flag = page.getByRole("figure").getByRole("button");
  await flag.tap();
  const dialog = page.getByRole("dialog", { name: english(target) });
  await expect(dialog.getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
  expect((await dialog.getByRole("img").boundingBox())!.width).toBeGreaterThan(
    0.9 * page.viewportSize()!.width,
  );
  await bo.inspect("phone", "enlarged");
  await dialog.getByRole("button", { name: "Close" }).tap();
  await expect(dialog).toHaveCount(0);
  expect(bo.play.guesses).not.toContainEqual(expect.objectContaining({ country: "MA", correct: false }));
});

test("a room shares its guesses in co-op, and keeps them apart in a race", async ({ newPlayer }) => {
  const mysteryPlayer = async (device: typeof DESKTOP) => new MysteryPlayer(await newPlayer(device));
  const [ana, bo, cy, wall] = [
    await mysteryPlayer(DESKTOP),
    await mysteryPlayer(PHONE),
    await mysteryPlayer(PHONE),
    await mysteryPlayer(DESKTOP),
  ];
  const all = [ana, bo, cy, wall];
  await ana.page.goto("/");
  const link = await ana.player.openRoom("Ana");
  await enter(bo.player, link, "Bo");
  await enter(cy.player, link, "Cy");
  await enter(wall.player, `${link}/screen`, "Dee");
  await card(ana.player, "Mystery · Co-op").check();
  await openOptions(ana.player);
  await expect(ana.page.locator(".round-options").getByRole("radiogroup")).toHaveAccessibleName("Time limit");
  await ana.inspect("desktop", "lobby");

  await ana.player.button("Start the round").click();
  for (const { hints } of all) await expect(hints).toHaveCount(1);
  await ana.miss(all);
  await bo.miss(all);
  await expect(wall.guesses).toContainText(["Guessed by Bo", "Guessed by Ana"]);
  await giveUp(cy.player);
  await expect(cy.page.getByText("You gave up")).toBeVisible();
  for (const { field } of [cy, wall]) await expect(field).toHaveCount(0);
  await openChat(ana.player, cy.player);
  await say(cy.player, "Try an island");
  await expect(chatLines(ana.player)).toContainText(["Try an island"]);
  await cy.player.button("Close the chat").click();
  const shared = await bo.narrow(all);
  await bo.inspect("phone", "coop");
  await wall.inspect("projector", "coop");
  for (const { flags } of all) expect(flags).not.toContain(shared);
  await bo.enter(english(shared));
  for (const { page, player } of all) {
    await expect(heading(player, "The team found it!")).toBeVisible();
    await expect(page.getByRole("figure")).toHaveText(english(shared));
  }
  await expect(cy.guesses.first()).toContainText("Guessed by Bo");
  await ana.inspect("desktop", "coop-recap");

  for (const { flags } of all) flags.clear();
  await startRound(ana.player, "Mystery · Race", { minutes: 10 });
  for (const { field } of [ana, bo, cy]) await expect(field).toBeVisible();
  await expect(bo.page.locator(".time-left")).toBeVisible();
  await ana.miss();
  for (const { page, guesses } of [bo, wall]) {
    await expect(page.locator(".bars li, .lane").filter({ hasText: "Ana" })).toContainText("1 wrong");
    await expect(guesses).toHaveCount(0);
  }
  await bo.miss();
  const target = await bo.narrow();
  await bo.inspect("phone", "race");
  await bo.enter(english(target));
  await expect(heading(bo.player, "You found it!")).toBeVisible();
  await giveUp(cy.player);
  await expect(heading(cy.player, "Not found this time")).toBeVisible();
  await expect(cy.page.getByText("The answer is shown when the round ends.")).toBeVisible();
  await wall.inspect("projector", "race");
  for (const { flags } of [ana, wall]) expect(flags).not.toContain(target);
  await ana.enter(english(await ana.narrow()));

  for (const { player } of all) await expect(heading(player, "Bo wins!")).toBeVisible();
  await expect(wall.page.getByRole("list", { name: "Podium" }).locator("bdi")).toHaveText(["Bo", "Ana"]);
  await expect(cy.page.getByText("No guess was made.")).toBeVisible();
  await cy.page.getByLabel("Whose guesses").selectOption({ label: "Bo" });
  await expect(cy.guesses).toHaveCount(bo.play.guesses.length);
  await expect(wall.page.getByRole("region", { name: "The solution" })).toHaveText(english(target));
  await cy.inspect("phone", "race-recap");

  const room = link.slice(-6);
  await command(ana.page, { type: "start", room, mode: "coop" });
  await expect(bo.field).toBeVisible();
  await command(ana.page, { type: "room", room, do: "end_round" });
  await expect(heading(bo.player, "Nobody found it")).toBeVisible();
  await bo.page.reload();
  await expect(bo.hints).toHaveCount(1);
  expect(bo.candidates.map(english)).toContain(await bo.page.getByRole("figure").textContent());
});
