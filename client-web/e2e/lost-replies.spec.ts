// A lost reply, followed by a reload or another tab instead of the same button.
import { expect } from "@playwright/test";
import type { History } from "../src/generated/wire";
import { test } from "./mailbox";
import { loseAnswer, Network } from "./network";
import { becomeGuest, pressAndConfirm, submit } from "./results";

const ADDRESS = "ana@example.org";

test("a sign-in is finished in another tab with the same code", async ({ mailbox, newPlayer }) => {
  const { page } = await newPlayer();
  await becomeGuest(page);
  await page.goto("/account");
  await submit(page, "Email address", ADDRESS);
  const code = await mailbox.codeFor(ADDRESS);
  await loseAnswer(page, "**/api/auth/verify");
  await submit(page, "Six-digit code", code);
  await expect(page.getByRole("alert")).toContainText("The server did not answer");

  const second = await page.context().newPage();
  await second.goto("/account");
  await second.getByLabel("Email address").fill(ADDRESS);
  await second.getByRole("button", { name: "I already have a code" }).click();
  await submit(second, "Six-digit code", code);
  await expect(second.getByText(`Signed in as ${ADDRESS}`)).toBeVisible();
});

test("a deletion that only a reload confirms reaches the other tab", async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await becomeGuest(page, "Ana");
  const second = await page.context().newPage();
  for (const tab of [second, page]) {
    await tab.goto("/account");
    await expect(tab.getByLabel("Your name")).toHaveValue("Ana");
  }
  await loseAnswer(page, "**/api/me/delete");
  await pressAndConfirm(page, "Delete my data", "It cannot be undone");
  await expect(page.getByRole("alert")).toContainText("The server did not answer");
  await page.reload();
  await expect(second.getByRole("heading", { level: 1 })).toContainText("deleted");
});

test("a start that is repeated after a reload gets the same play", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  const network = await Network.of(page);
  const plays = async () => ((await (await page.request.get("/api/me/history")).json()) as History).plays;
  await becomeGuest(page);
  network.holdAnswers();
  await page.goto("/mystery");
  await expect.poll(plays).toHaveLength(1);
  await network.cut();
  await page.goto("/healthz");
  network.restore();
  await page.goBack();
  await expect(page).toHaveURL(`/mystery/${(await plays())[0]!.play}`);
  expect(await plays()).toHaveLength(1);
});
