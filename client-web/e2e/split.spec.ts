// Split clues: hands stay secret, talk carries them, and they pass from player to player.
import { expect } from "@playwright/test";
import type { PlaySnapshot } from "../src/generated/wire";
import { DESKTOP, PHONE, test } from "./fixtures";
import { command, giveUp, party } from "./party";
import { findMove, type Player } from "./player";
import { chatButton, openChat, say } from "./room-actions";
import { checkScreen, checkScreenWithAxe, saveOtherSize } from "./screen-checks";
import { setLocale } from "./settings";

const handOf = (player: Player) => player.play.revealed.filter(({ clue }) => clue);

/** What the players would know if they told each other everything. */
function pooled(players: Player[]): PlaySnapshot {
  const [{ play }, hands] = [players[0]!, players.flatMap(handOf)];
  return {
    ...play,
    revealed: play.revealed.map((square) => hands.find(({ cell }) => cell === square.cell) ?? square),
  };
}

async function wordsOf(holder: Player, cell: number) {
  return /Clue: (.+) Only you see/.exec((await holder.tile(cell).getAttribute("aria-label"))!)![1]!;
}

async function expectSecrecy(players: Player[]) {
  for (const holder of players) {
    for (const { cell, clue, holder: seat } of handOf(holder)) {
      expect(seat).toBe(holder.seat);
      const words = await wordsOf(holder, cell);
      for (const other of players.filter((player) => player !== holder)) {
        expect(JSON.stringify(other.received)).not.toContain(JSON.stringify(clue));
        // Two squares may well say the same of themselves.
        const own = await Promise.all(handOf(other).map(({ cell }) => wordsOf(other, cell)));
        const shown = (await other.page.content()) + (await other.page.locator("body").textContent());
        expect(shown.includes(words)).toBe(own.includes(words));
        await expect(other.page.locator(`.held[data-clue="cell-${cell}"]`)).toContainText("holds this clue");
      }
    }
  }
}

test("no hand is shown to another, and a move that takes several waits for the server", async ({
  newPlayer,
}) => {
  const { ana, cy, all, network, enter, start, seated, checkBothScreens } = await party(newPlayer);
  const dee = await enter(await newPlayer(DESKTOP), "Dee", "/screen");
  await start("Split clues", "4x5");
  await seated();
  for (const { page } of all)
    await expect(page.getByText("You get clues that nobody else sees")).toBeVisible();
  await checkBothScreens("split-start");

  const takesSeveral = () => !all.some((player) => findMove(player.play, true));
  let together = Number(takesSeveral());
  await network.cut();
  await expect(cy.reconnecting).toBeVisible();
  const missed = findMove(pooled(all), true)!;
  await ana.tap(missed);
  await ana.sees(missed);
  network.restore();
  for (const player of all) await player.sees(missed);

  while (ana.hidden > 1) {
    const alone = all.find((player) => findMove(player.play, true));
    if (alone) {
      await alone.advance(all);
      continue;
    }
    const move = findMove(pooled(all), true)!;
    network.holdAnswers();
    await cy.tap(move);
    await ana.sees(move);
    await expect(cy.page.getByText(/Checking \w+ against everyone’s clues/)).toBeVisible();
    await expect(cy.tile(move.cell)).not.toHaveAttribute("data-state");
    together++;
    await checkScreen(cy.page, "phone", "split-checking");
    network.restore();
    for (const player of all) await player.sees(move);
  }
  await dee.settled();
  await expectSecrecy([...all, dee]);
  expect(handOf(dee)).toEqual([]);
  await checkBothScreens("split-late");
  await checkScreenWithAxe(dee.page, "projector", "split");

  const last = findMove(pooled(all), true)!;
  together += Number(takesSeveral());
  await ana.tap(last);
  for (const { page } of all)
    await expect(page.getByRole("heading", { name: "Solved without a slip" })).toBeVisible();
  // The deal promises such a move, though it may be the one made while Cy was away, or the last.
  expect(together).toBeGreaterThan(0);
});

test("clues are asked for and shared, help knows whose they are, and hands pass on", async ({
  newPlayer,
}) => {
  const { ana, bo, cy, all, code, enter, start, seated, checkBothScreens } = await party(newPlayer);
  await start("Split clues", "4x5");
  await seated();
  while (!all.every((player) => handOf(player).length > 0) || handOf(bo).length < 2) {
    const move = findMove(pooled(all), true)!;
    await ana.tap(move);
    for (const player of all) await player.sees(move);
  }
  for (const player of all) await player.button("Got it").click();

  const { cell } = handOf(bo)[0]!;
  const kept = handOf(bo)[1]!.cell;
  const row = (player: Player, of = cell) => player.page.locator(`[data-clue="cell-${of}"]`);
  await expect(cy.tile(cell)).toHaveAccessibleName(/Bo holds its clue/);
  const news = await bo.recordShown(".news");
  await row(cy).getByRole("button", { name: "Ask Bo" }).click();
  await expect.poll(news).toContain("Cy asks for your clue");
  await expect(row(bo)).toContainText("Cy asks for this");
  await checkScreenWithAxe(bo.page, "phone", "split-asked");
  await saveOtherSize(bo.page, "split-asked");
  await expectSecrecy(all);
  const sharedWords = await wordsOf(bo, cell);
  const label = (await row(bo).locator(".clue-source").innerText()).trim().replace(/\s+(\w\d)$/, " ($1)");
  await openChat(ana);
  await say(ana, `#1 ${label}: anything at all`);
  await expect(chatButton(cy)).toHaveAccessibleName("Chat, 1 unread");
  await expect(row(cy)).toContainText("Bo holds this clue");
  await command(ana.page, { type: "room", room: code, do: "configure", chat_off: true });
  await row(bo).getByRole("button", { name: "Share the clue" }).click();
  for (const other of [ana, cy]) {
    await expect(row(other).locator(".clue-words")).toHaveText(sharedWords);
    await expect(row(other)).toContainText("Shared by Bo");
  }
  await expect(row(cy)).toBeInViewport({ ratio: 0.99 });
  await expect(row(bo)).not.toContainText("asks for this");
  await checkScreenWithAxe(cy.page, "phone", "split-told");

  for (const [index, step] of ["Hint", "Where?", "Why?"].entries()) {
    await ana.page.getByRole("button", { name: step, exact: true }).click();
    for (const player of all) await expect.poll(() => player.play.hint?.step).toBe(index + 1);
  }
  for (const player of all) {
    const { clues } = player.play.hint!;
    const own = clues.every((id) => !("cell" in id) || handOf(player).some(({ cell }) => cell === id.cell));
    await expect(player.page.locator(".clue[data-hinted]")).toHaveCount(clues.length);
    if (own && player !== ana) await player.button("Why?").click();
    if (own) await expect(player.page.locator(".reason").first()).toBeVisible();
    else await expect(player.page.locator(".hint")).toContainText(/holds the clues? from .* Talk it through/);
    if (!own) await expect(player.page.locator(".reason")).toHaveCount(0);
  }
  await checkBothScreens("split-hint");
  await bo.tap(findMove(pooled(all), false)!);
  await expect(bo.page.getByText("All your team’s clues together don’t prove")).toBeVisible();
  await bo.button("Why not?").click();
  await expect(bo.page.getByText("By your own clues alone")).toBeVisible();
  await checkScreen(bo.page, "phone", "split-counter-example");

  const dee = await enter(await newPlayer(PHONE), "Dee");
  await expect(dee.page.getByText("You hold no hand")).toBeVisible();
  const words = await wordsOf(bo, kept);
  await ana.page.getByRole("button", { name: "Deal", exact: true }).click();
  await ana.page.getByLabel("Take a hand from").selectOption({ label: "Bo (1 hand)" });
  await expect(ana.page.getByLabel("Give it to")).toHaveValue(String(dee.seat));
  await checkScreen(ana.page, "desktop", "split-deal");
  await saveOtherSize(ana.page, "split-deal");
  await ana.button("Pass the hand").click();
  await expect(dee.page.locator(".briefing")).toContainText("Bo’s hand has passed to you");
  await expect(bo.page.locator(".briefing")).toContainText("Your hand has passed to Dee");
  await expect(row(dee, kept).locator("button.clue-text")).toContainText(words);
  await expect(bo.tile(kept)).toHaveAccessibleName(/Dee holds its clue/);
  await checkScreen(dee.page, "phone", "split-passed");

  await giveUp(dee);
  await expect(bo.page.locator(".briefing")).toContainText("Dee’s hand has passed to you");
  await expect(bo.tile(kept)).toHaveAccessibleName(/Only you see this clue/);

  await cy.page.reload();
  await cy.settled();
  // The clue may be spent by now, and so folded away.
  await cy.choose(cell);
  for (const [language, says] of [
    ["pt", "Contada por Bo"],
    ["es", "La contó Bo"],
  ] as const) {
    await setLocale(cy.page, language);
    await expect(row(cy)).toContainText(says);
    await expect(row(cy)).not.toContainText(sharedWords);
    await checkScreen(cy.page, "phone", `split-${language}`);
  }
});
