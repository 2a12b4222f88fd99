// The operator's switches and notice, as they reach open pages.
import { expect } from "@playwright/test";
import type { Status } from "../src/generated/wire";
import { test } from "./fixtures";
import { audit } from "./results";
import { TODAY } from "./server";
import { setLocale } from "./settings";

const NOTICE = "Back <b>soon</b>: we move the server at noon.";

test("a notice and switches reach open pages, and a play in progress may finish", async ({
  server,
  newPlayer,
}) => {
  const [player, { page: idle }] = [await newPlayer(), await newPlayer()];
  const { page } = player;
  await idle.clock.install();
  await idle.goto("/");
  await expect(idle.getByRole("link", { name: "Play today’s board" })).toBeVisible();
  await page.goto("/daily");
  const move = await player.advance();

  for (const name of ["puzzles", "archive", "weekly", "free_play", "rooms", "new_accounts"])
    await server.switch(name, "off");
  await server.switch("notice", "on", "--text", NOTICE);
  await expect(page.getByRole("complementary", { name: "Notice" })).toContainText(NOTICE);
  expect(player.loads).toBe(1);
  await audit(page, "notice");
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });

  // The label and the button are the page's words. The text is the operator's, in whatever language they wrote.
  await setLocale(page, "pt");
  const aviso = page.getByRole("complementary", { name: "Aviso" });
  await expect(aviso).toContainText(NOTICE);
  await expect(aviso.getByRole("button")).toHaveAccessibleName("Ocultar o aviso");
  await setLocale(page, "en");

  await page.reload();
  await player.sees(move);
  await player.advance();
  await player.unfoldMasthead();
  await page.getByRole("link", { name: "Hunchless" }).click();
  await expect(page.getByRole("link", { name: "Continue today’s board" })).toBeVisible();

  await idle.clock.fastForward("01:00");
  await expect(idle.getByText(NOTICE)).toBeVisible();
  for (const what of [
    "The daily board is",
    "The weekly edition is",
    "The archive is",
    "Rooms are",
    "Free play is",
  ])
    await expect(idle.getByText(`${what} switched off`)).toBeVisible();
  await expect(idle.getByRole("button", { name: /Open a (room|class)|Play now|Start a board/ })).toHaveCount(
    0,
  );
  await audit(idle, "front-off");
  await idle.goto("/daily");
  await expect(idle.getByRole("heading")).toHaveText("That is switched off for now");
  await idle.goto("/week");
  await expect(idle.locator('[data-progress="locked"]')).toHaveCount(7);
  await idle.getByRole("link", { name: "Account" }).click();
  await expect(idle.getByText("New accounts are switched off")).toBeVisible();

  // A change made while the socket is down is found on reconnecting.
  await server.kill();
  await server.switch("rooms", "on");
  await server.switch("notice", "off");
  await server.start();
  await expect(player.button("Open a room")).toBeVisible();
  await expect(page.getByText(NOTICE)).toBeHidden();
});

test("no page offers a control for what is switched off", async ({ server, newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  async function switchOff(...names: string[]) {
    for (const name of names) await server.switch(name, "off");
    const status = async () => ((await (await page.request.get("/api/status")).json()) as Status).off;
    await expect.poll(status).toEqual(expect.arrayContaining(names));
  }
  async function lacks(address: string, shown: string, selector: string) {
    await page.goto(address);
    await expect.soft(page.getByText(shown).first()).toBeVisible();
    await expect.soft(page.locator(selector), address).toHaveCount(0);
  }

  await switchOff("puzzles", "mystery", "free_play");
  await lacks("/", "Mystery is switched off", '#public [type="radio"], a[href="#mystery"]');
  await lacks("/rules", "The daily board is switched off", 'a[href="/daily"]');
  await lacks("/rules/mystery", "Mystery is switched off", 'a[href="/mystery"]');
  await lacks("/archive", "The daily board is switched off", ".archive :is(td, .card) a");
  await switchOff("public_rooms");
  await lacks("/", "Mystery is switched off", "#public");
  await switchOff("rooms", "archive");
  await lacks("/rules/rooms", "Rooms are switched off", 'a[href="/new-room"]');
  await lacks("/new-room", "That is switched off", "input");
  await lacks(`/archive/${TODAY}`, "That is switched off", 'a[href="/archive"]');
});
