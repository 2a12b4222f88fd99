// What a solved board earns: its share grid, the history, the rankings and leagues.
import { expect } from "@playwright/test";
import { daysAfter, solve } from "./editions";
import { test } from "./fixtures";
import { audit, becomeGuest, figure, goToIdlePage, pressAndConfirm, solveOverSocket } from "./results";
import { TODAY } from "./server";

const [MONDAY, TUESDAY] = [daysAfter(TODAY, -2), daysAfter(TODAY, -1)];

test("a solved board shows its score, place and streak, shares a grid on plain http, and joins the history", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ baseURL: server.url.replace("127.0.0.1", "hunchless.test") });
  const { page } = player;
  await server.backdate(TUESDAY);
  await server.restartOn(TUESDAY);
  await page.goto("/history");
  await page.getByRole("link", { name: "Play today’s board" }).click();
  await player.settled();
  await solveOverSocket(page, { mode: "daily" });
  await goToIdlePage(page);
  await server.restartOn(TODAY);
  await solveOverSocket(page, { mode: "free", level: 1, size: "3x3" });

  await page.goto("/daily");
  await expect.poll(() => player.play.origin).toEqual({ kind: "daily", day: TODAY });
  await player.button("Hint").click();
  await player.button("Where?").click();
  await expect.poll(() => player.play.hints_used).toBe(2);
  const hinted = player.play.hint!;
  await player.advance();
  const missed = await player.move(false);
  await player.tap(missed);
  await expect(page.getByText("The clues don’t prove")).toBeVisible();
  await solve(player);
  const { width, tags, outcome } = player.play;
  await expect(figure(page, "Score")).toHaveText(outcome!.score!.toLocaleString("en"));
  await expect(figure(page, "Place")).toHaveText("#1");
  await expect(figure(page, "Daily streak")).toHaveText("2");
  await expect(page.getByText("Nobody else is ranked here")).toBeVisible();
  await expect(page.getByText("% of players")).toBeHidden();
  await player.button("Copy my result").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await audit(page, "result");

  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.evaluate(() => document.body.append(document.createElement("textarea")));
  await page.locator("textarea").press("ControlOrMeta+v");
  function emojiAt(cell: number) {
    if (cell === missed.cell) return "❌";
    return cell === hinted.cell ? "💡" : "🟦";
  }
  const emoji = tags.map((_, cell) => (cell % width ? "" : "\n") + emojiAt(cell));
  await expect(page.locator("textarea")).toHaveValue(
    new RegExp(
      `^Hunchless · Daily · Feb 10\nLevel 3 · \\d+:\\d\\d · [\\d,]+ points${emoji.join("")}\nhttp://hunchless.test:\\d+\\s*$`,
    ),
  );

  await page.goto(`/week/${MONDAY}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Weekly");
  const move = await player.advance();
  await page.goto("/");
  await page.getByRole("link", { name: "History" }).click();
  await expect(figure(page, "Longest streak")).toHaveText("2 days");
  await expect(page.locator(".past-plays a:first-child")).toHaveText([
    /Weekly.*Continue/,
    /Daily · Feb 10.*4×5.*1\smistake · 2\shints · Ranked/,
    /Free play.*3×3/,
    /Daily · Feb 9.*Ranked/,
  ]);
  await expect(page.getByRole("img", { name: "A bar chart" }).locator("rect")).toHaveClass([
    "clean",
    "clean",
    "",
  ]);
  await expect(page.getByRole("table", { name: "3×3 boards" }).getByRole("row").last()).toHaveText(
    /^11100%0:/,
  );
  await expect(page.getByRole("table", { name: "4×5 boards" }).locator("tbody tr")).toHaveText([
    /^21100%/,
    /^310%/,
  ]);
  await audit(page, "history");
  await page.getByRole("link", { name: "Continue" }).click();
  await player.sees(move);
});

test("a result whose moves have expired stays in the history, and is no link", async ({
  server,
  newPlayer,
}) => {
  const { page } = await newPlayer();
  await becomeGuest(page, "Ana");
  await solveOverSocket(page, { mode: "free", level: 1, size: "3x3" });
  server.flags.retention = "1";
  for (const days of [1, 2]) {
    await server.restartOn(daysAfter(TODAY, days));
    await solveOverSocket(page, { mode: "daily" });
  }
  await expect(async () => {
    await page.goto("/history");
    await expect(page.locator(".past-plays li").last()).toHaveText(/Free play.*no\slonger\skept.*points/, {
      timeout: 1000,
    });
  }).toPass();
  await expect(page.locator(".past-plays a:first-child")).toHaveText([/Daily/, /Daily/]);
  await audit(page, "history-expired");
});

test("rankings turn by day and week and page on, and a league joined by its link ranks only its members", async ({
  server,
  newPlayer,
}) => {
  await server.backdate("2027-02-01");
  const [ana, bo] = [await newPlayer(), await newPlayer()];
  const names = ana.page.getByRole("rowheader");
  await becomeGuest(ana.page, "Ana");
  // With this many mistakes no speed can lift Ana above a clean solve.
  const copying = await solveOverSocket(ana.page, { mode: "daily" }, { mistakes: 12 });
  await solveOverSocket(ana.page, { mode: "weekly", day: MONDAY });
  for (let rival = 1; rival <= 50; rival++) {
    await becomeGuest(bo.page, rival === 1 ? "Maximiliana Featherstonehaugh." : `Rival ${rival}`);
    await solveOverSocket(bo.page, { mode: "daily" }, { copying });
  }

  await ana.page.goto("/");
  await ana.page.getByRole("link", { name: "Rankings" }).click();
  await expect(figure(ana.page, "Your place")).toHaveText("51 of 51");
  await expect(ana.page.getByText("better than 1% of players")).toBeVisible();
  await expect(names).toHaveCount(50);
  await ana.button("Show more").click();
  await expect(names.nth(50)).toHaveText("Ana (you)");
  await expect(ana.button("Show more")).toBeHidden();
  await audit(ana.page, "rankings");
  await expect(ana.page.getByRole("link", { name: "Day after" })).toBeHidden();
  await ana.page.getByRole("link", { name: "Day before" }).click();
  await expect(ana.page.getByRole("heading", { name: "Tuesday, February 9" })).toBeVisible();
  await expect(ana.page.getByText("Try another date")).toBeVisible();
  await ana.page.getByRole("link", { name: "Week", exact: true }).click();
  await expect(names).toHaveText(["Ana (you)"]);
  await expect(ana.page.getByText("% of players")).toBeHidden();
  await ana.page.getByRole("link", { name: "Week before" }).click();
  await ana.page.reload();
  await expect(ana.page.getByRole("heading", { name: "Feb 1 – Feb 7" })).toBeVisible();

  await ana.page.getByRole("link", { name: "Leagues" }).click();
  await ana.page.getByLabel("Name of the league").fill("Café & <co>");
  await ana.button("Start the league").click();
  const link = ana.page.getByLabel("Invitation link");
  const stale = await link.inputValue();
  await pressAndConfirm(ana.page, "Renew the link", "The old link will stop working");
  await expect(link).not.toHaveValue(stale);

  await bo.page.context().clearCookies();
  await bo.page.goto(stale);
  await expect(bo.page.getByRole("alert")).toContainText("That invitation does not work");
  await bo.page.goto(await link.inputValue());
  // Only the fragment differs, so the same document goes on, with a new form.
  await expect(bo.page.getByRole("heading", { name: "Café & <co>" })).toBeVisible();
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.page.reload();
  await expect(bo.page.getByLabel("Your name")).toHaveValue("Bo");
  await audit(bo.page, "join");
  await bo.button("Join the league").click();
  await expect(bo.page.getByRole("region", { name: "Café & <co>" }).locator("li bdi")).toHaveText([
    "Ana",
    "Bo",
  ]);
  await solveOverSocket(bo.page, { mode: "daily" }, { copying });
  for (const day of [MONDAY, TUESDAY])
    await solveOverSocket(bo.page, { mode: "weekly", day }, { mistakes: 12 });
  await bo.page.getByRole("link", { name: "See its ranking" }).click();
  await expect(bo.page.getByRole("rowheader")).toHaveText(["Bo (you)", "Ana"]);

  await ana.page.goto("/rankings?period=weekly");
  await ana.page.getByLabel("Ranked among").selectOption("Café & <co>");
  await expect(ana.page).toHaveURL(/league=/);
  await expect(names).toHaveText(["Bo", "Ana (you)"]);
  await audit(ana.page, "league-ranking");
  await ana.page.getByRole("link", { name: "Leagues" }).click();
  await expect(ana.button("Remove Bo")).toBeVisible();
  await audit(ana.page, "leagues");
  await pressAndConfirm(ana.page, "Remove Bo", "They can come back");
  await pressAndConfirm(ana.page, "Leave", "leaving ends this league");
  await expect(ana.page.getByText("You are in none yet")).toBeVisible();
  await bo.page.reload();
  await expect(bo.page.getByRole("alert")).toContainText("Choose “Everyone”");
  await bo.page.getByLabel("Ranked among").selectOption("Everyone");
  await expect(bo.page.getByText("52 players are ranked")).toBeVisible();
});
