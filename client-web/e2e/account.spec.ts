// Signing in by mail, linking devices, signing out, and taking or deleting one's data.
import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import type { Export } from "../src/generated/wire";
import { test } from "./mailbox";
import { audit, becomeGuest, figure, pressAndConfirm, solveOverSocket, submit } from "./results";

const ADDRESS = "ana@example.org";

const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).sort());

test("a guest signs in with a mailed code, keeps their result, takes their data and deletes it", async ({
  mailbox,
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  await becomeGuest(page);
  await solveOverSocket(page, { mode: "daily" });
  await page.goto("/daily");
  await expect(figure(page, "You would be")).toHaveText("#1");
  await page.getByRole("link", { name: "See the ranking" }).click();
  await expect(figure(page, "You would be")).toHaveText("1 of 1");
  await expect(page.getByText("Nobody is ranked here yet")).toBeVisible();

  await page.getByRole("link", { name: "Sign in to take your place" }).click();
  await submit(page, "Email address", "ana.example.org");
  await expect(page.getByRole("alert")).toContainText("That is not an email address");
  await audit(page, "account-guest");
  await submit(page, "Email address", " Ana@Example.org ");
  const code = await mailbox.codeFor(ADDRESS);
  await expect(page.getByLabel("Six-digit code")).toBeFocused();
  await submit(page, "Six-digit code", code === "000000" ? "111111" : "000000");
  await expect(page.getByRole("alert")).toContainText("That code did not work");
  await audit(page, "account-code");
  await submit(page, "Six-digit code", `${code.slice(0, 3)} ${code.slice(3)}`);
  await expect(page.getByText("You are signed in")).toBeFocused();
  await expect(page.getByText(`Signed in as ${ADDRESS}`)).toBeVisible();
  await expect(page.getByText("Your place in the daily ranking: 1 of 1")).toBeVisible();
  await submit(page, "Your name", "  Ana   <b>Lú</b> ");
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.getByRole("link", { name: "Rankings" }).click();
  await expect(page.getByRole("rowheader")).toHaveText("Ana <b>Lú</b> (you)");

  // A second guest, with another board to their name, signs in to the account that now exists.
  const { page: other } = await newPlayer();
  await becomeGuest(other);
  await solveOverSocket(other, { mode: "free", level: 1, size: "3x3" });
  await other.goto("/account");
  await submit(other, "Email address", ADDRESS);
  await submit(other, "Six-digit code", await mailbox.codeFor(ADDRESS));
  await expect(other.getByText("You are signed in")).toBeVisible();
  await other.getByRole("link", { name: "History" }).click();
  await expect(figure(other, "Current streak")).toHaveText("1 day");
  await expect(other.locator(".past-plays a:first-child")).toHaveText([/Free play/, /Daily.*Ranked/]);
  await other.getByRole("link", { name: "Free play" }).click();
  await expect(other.getByRole("heading", { name: "Solved" })).toBeVisible();

  await page.goto("/week/2027-02-08");
  await player.tile((await player.move(true)).cell).click();
  await page.keyboard.press("1");
  await expect.poll(() => storedKeys(page)).toContain("hunchless.notes");
  await player.unfoldMasthead();
  await page.getByRole("link", { name: "Account" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.button("Download my data").click(),
  ]);
  const data = JSON.parse(readFileSync(await download.path(), "utf8")) as Export;
  expect([download.suggestedFilename(), data.player.email, data.plays.length]).toEqual([
    "hunchless-data.json",
    ADDRESS,
    3,
  ]);

  await pressAndConfirm(page, "Delete my account", "It cannot be undone");
  const fresh = await mailbox.codeFor(ADDRESS);
  await audit(page, "account-deleting");
  await submit(page, "Six-digit code", fresh);
  await expect(page.getByText("Your data has been deleted")).toBeVisible();
  expect(await storedKeys(page)).toEqual(["hunchless.theme"]);
  await expect(other.getByText("This player’s data was deleted")).toBeVisible();

  await mailbox.stop();
  await submit(page, "Email address", ADDRESS);
  await expect(page.getByRole("alert")).toContainText("The mail could not be sent");
  await page.getByRole("link", { name: "Rankings" }).click();
  await expect(page.getByText("Nobody is ranked here yet")).toBeVisible();
  expect(urls.filter((url) => new RegExp(`example|\\b(${code}|${fresh})\\b`, "i").test(url))).toEqual([]);
});

test("an owner whose mails a stranger has used up signs in with a long code, and deletes the account once mail is off", async ({
  mailbox,
  newPlayer,
  server,
}) => {
  const player = await newPlayer();
  const { page } = player;
  server.flags["rate-limit-exempt"] = "192.0.2.1";
  await server.kill();
  await server.start();
  await page.goto("/account");
  let long = "";
  for (let mails = 0; mails < 5; mails++) {
    await page.request.post("/api/auth/request", { data: { email: ADDRESS } });
    long = await mailbox.longCodeFor(ADDRESS);
  }
  await submit(page, "Email address", ADDRESS);
  await expect(page.getByText("No new mail can go to")).toBeVisible();
  await player.button("Use the long code").click();
  await expect(page.getByLabel("Long code")).toBeFocused();
  await audit(page, "account-long-code");
  await submit(page, "Long code", long.toLowerCase());
  await expect(page.getByText("You are signed in")).toBeVisible();

  server.flags = { "public-url": "https://play.example.org" };
  await server.kill();
  await server.start();
  await page.reload();
  await pressAndConfirm(page, "Delete my account", "It cannot be undone");
  await expect(page.getByText("Your data has been deleted")).toBeVisible();
});

test("a link code carries a guest to a second device, and signing out everywhere reaches it", async ({
  newPlayer,
}) => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.page.goto("/daily");
  const move = await first.advance();
  await first.page.getByRole("link", { name: "Account" }).click();
  await expect(first.page.getByText("It prints the code in the terminal")).toBeVisible();
  await first.button("Show a link code").click();
  const code = await first.page.locator(".link-code").innerText();
  await audit(first.page, "account-link");

  await second.page.goto("/account");
  await submit(second.page, "Link code", ` ${code.toLowerCase()} `);
  await expect(second.page.getByText("This device is linked")).toBeVisible();
  await second.page.goto("/daily");
  await second.sees(move);

  await pressAndConfirm(first.page, "Sign out everywhere", "You will lose your history");
  await expect(first.page.getByText("You are signed out")).toBeVisible();
  await expect(second.page.getByText("You were signed out everywhere")).toBeVisible();
  await audit(second.page, "session-ended");
  await second.page.getByRole("link", { name: "Sign in" }).click();
  await expect(second.page.getByText("Nobody is signed in on this browser")).toBeVisible();
  await submit(second.page, "Link code", code);
  await expect(second.page.getByRole("alert")).toContainText("show a new one on the other device");

  await submit(second.page, "Your name", "Bo");
  await pressAndConfirm(second.page, "Delete my data", "It cannot be undone");
  await expect(second.page.getByText("Your data has been deleted")).toBeVisible();
});
