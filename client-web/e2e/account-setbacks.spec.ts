// Signing in and out through reloads, lost answers and second tabs, and what a page says when its session ends.
import { expect, type Page } from "@playwright/test";
import type { Me } from "../src/generated/wire";
import { SMALL_PHONE } from "./fixtures";
import { test } from "./mailbox";
import { loseAnswer } from "./network";
import { becomeGuest, pressAndConfirm, solveOverSocket, submit } from "./results";
import { checkScreen } from "./screen-checks";
import { OPERATOR_TOKEN } from "./server";

const ADDRESS = "ana@example.org";

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const noAnswer = (page: Page) => expect(page.getByRole("alert")).toContainText("The server did not answer");

/** What the tab and the browser hold, apart from the theme. */
const storedKeys = (page: Page) =>
  page.evaluate(() =>
    [localStorage, sessionStorage].flatMap(Object.keys).filter((key) => key !== "hunchless.theme"),
  );

/** The controls that a banner lies over. */
const coveredControls = (page: Page) =>
  page.locator("a:visible, button:visible").evaluateAll((controls) => {
    const banners = [...document.querySelectorAll(".banner")].map((one) => one.getBoundingClientRect());
    const overlap = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return controls
      .filter((control) => banners.some((banner) => overlap(banner, control.getBoundingClientRect())))
      .map((control) => control.ariaLabel ?? control.textContent);
  });

test("a sign-in outlasts reloads and lost answers, and says why it took no place", async ({
  mailbox,
  newPlayer,
}) => {
  const laptop = await newPlayer();
  await laptop.page.goto("/daily");
  await laptop.settled();
  await laptop.page.getByRole("link", { name: "Account" }).click();
  await laptop.button("Show a link code").click();
  const link = await laptop.page.locator(".link-code").innerText();
  await laptop.page.reload();
  await expect(laptop.page.locator(".link-code")).toHaveText(link);

  const { page: tablet } = await newPlayer(SMALL_PHONE);
  await tablet.goto("/account");
  await loseAnswer(tablet, "**/api/auth/claim");
  await submit(tablet, "Link code", link);
  await noAnswer(tablet);
  await tablet.reload();
  await tablet.getByLabel("Link code", { exact: true }).press("Enter");
  await expect(tablet.getByText("This device is linked")).toBeVisible();

  await submit(laptop.page, "Email address", ADDRESS);
  await loseAnswer(laptop.page, "**/api/auth/verify", { keepCookie: true });
  await submit(laptop.page, "Six-digit code", await mailbox.codeFor(ADDRESS));
  await noAnswer(laptop.page);
  await laptop.button("Sign in").click();
  await expect(laptop.page.getByText(`Signed in as ${ADDRESS}`)).toBeVisible();
  await tablet.goto("/daily");
  await expect(heading(tablet)).toHaveText("You signed in on another device");
  await checkScreen(tablet, "phone", "signed-in-elsewhere");

  const phone = await newPlayer(SMALL_PHONE);
  const { page } = phone;
  await becomeGuest(page);
  await solveOverSocket(page, { mode: "daily" });
  await page.goto("/daily");
  const second = await page.context().newPage();
  await second.goto("/daily");
  await expect(second.getByRole("gridcell")).toHaveCount(20);
  await page.getByRole("link", { name: "Sign in to take your place" }).click();
  await submit(page, "Email address", ADDRESS);
  const code = await mailbox.codeFor(ADDRESS);
  await phone.button("Use another address").click();
  await phone.button("Send me a code").click();
  await loseAnswer(page, "**/api/auth/verify");
  await submit(page, "Six-digit code", code);
  await noAnswer(page);
  await expect(heading(second)).toHaveText("Your sign-in is not finished");
  await page.reload();
  await expect(page.getByLabel("Six-digit code")).toHaveValue(code);
  await checkScreen(page, "phone", "sign-in-unfinished");
  await phone.button("Sign in").click();
  await expect(page.getByText("only the first attempt is ranked")).toContainText(
    "That attempt is unfinished",
  );
  await page.reload();
  await expect(page.getByRole("link", { name: "Open that attempt" })).toBeVisible();
  await checkScreen(page, "phone", "place-not-taken");
  await expect(heading(second)).toHaveText("You signed in from another tab");
  await second.getByRole("button", { name: "Reload" }).click();
  await expect(second.getByRole("gridcell")).toHaveCount(20);
});

test("a code that is already in hand is typed in a new tab without another mail", async ({
  mailbox,
  newPlayer,
}) => {
  const player = await newPlayer(SMALL_PHONE);
  const { page } = player;
  await page.request.post("/api/auth/request", { data: { email: ADDRESS } });
  await page.goto("/account");
  await page.getByLabel("Email address").fill(ADDRESS);
  await player.button("I already have a code").click();
  await submit(page, "Six-digit code", await mailbox.codeFor(ADDRESS));
  await expect(page.getByText(`Signed in as ${ADDRESS}`)).toBeVisible();
  await loseAnswer(page, "**/api/auth/sign-out");
  await player.button("Sign out here").click();
  await noAnswer(page);
  await player.button("Sign out here").click();
  await expect(page.getByText("You are signed out")).toBeVisible();
});

test("a deleted player leaves nothing in any tab, although the first answer was lost", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto("/");
  const link = await player.openRoom("Ana");
  const [live, away] = [await page.context().newPage(), await page.context().newPage()];
  for (const tab of [page, live, away]) {
    await tab.goto(link);
    await tab.getByRole("button", { name: "Chat" }).click();
    await tab.locator(".chat").getByRole("textbox").fill("a secret");
  }
  // With no page of ours loaded, this tab hears nothing, like one that the browser has discarded.
  await away.goto("/healthz");

  await page.goto("/account");
  await loseAnswer(page, "**/api/me/delete", { keepCookie: true });
  await pressAndConfirm(page, "Delete my data", "It cannot be undone");
  await noAnswer(page);
  await player.button("Delete my data").click();
  await expect(page.getByText("Your data has been deleted")).toBeVisible();
  await expect(heading(live)).toHaveText("Your data was deleted in another tab");
  await away.goto(link);
  await expect(away.getByLabel("Your name")).toHaveValue("");
  for (const tab of [page, live, away]) expect(await storedKeys(tab)).toEqual([]);
});

test("the banner covers no control and says truly why it waits, and a ban ends the game", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(SMALL_PHONE);
  const { page } = player;
  await page.goto("/");
  await player.openRoom("Ana");
  await player.button("Start the round").click();
  await player.settled();
  const board = await page.locator(".board").boundingBox();
  await server.kill();
  await expect(player.reconnecting).toBeVisible();
  expect(await coveredControls(page)).toEqual([]);
  expect(await page.locator(".board").boundingBox()).toEqual(board);
  await checkScreen(page, "phone", "room-reconnecting");

  // Each of these events skips a pause between attempts.
  const waitsBecause = (words: string) =>
    expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event("online")));
      expect(await page.getByRole("status").getByText(words).count()).toBe(1);
    }).toPass({ intervals: [100], timeout: 30_000 });
  await waitsBecause("The server is not answering");
  expect(await coveredControls(page)).toEqual([]);
  await checkScreen(page, "phone", "server-down");

  const other = await newPlayer();
  await page.context().setOffline(true);
  server.flags = { "max-sockets": "1" };
  await server.start();
  await other.page.goto("/daily");
  await other.settled();
  await page.context().setOffline(false);
  await waitsBecause("The server is full");

  const me = (await (await other.page.request.get("/api/me")).json()) as Me;
  await other.page.request.put(`${server.adminUrl}/api/players/${me.player!.id}/ban`, {
    headers: { Authorization: `Bearer ${OPERATOR_TOKEN}` },
    data: { banned: true },
  });
  await expect(heading(other.page)).toHaveText("You were banned");
  await expect(other.page.getByRole("gridcell")).toHaveCount(0);
  await checkScreen(other.page, "desktop", "banned");
  await other.page.reload();
  await expect(other.button("Open a room")).toBeVisible();
  await expect(page.locator(".banner")).toHaveCount(0);
});
