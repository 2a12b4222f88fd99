// The second tap of a double tap does nothing, with a finger or a mouse.
import { expect, type Locator, type Page } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./fixtures";
import { OPERATOR_TOKEN } from "./server";

/**
 * Taps a control, waits for `first` to show its effect, and taps there again 120 ms later by the page's clock.
 * Returns the controls that the second tap reached.
 */
async function doubleTap(control: Locator, touch: boolean, first: () => Promise<unknown>) {
  const page = control.page();
  await control.click({ trial: true });
  const box = (await control.boundingBox())!;
  const [x, y] = [box.x + box.width * 0.75, box.y + box.height / 2];
  const tap = (x: number) => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await pause(page);
  await tap(x);
  await first();
  await page.clock.runFor(120);
  const reached = await page.evaluateHandle(() => {
    const reached: string[] = [];
    const note = ({ target }: Event) => reached.push((target as Element).textContent);
    document.addEventListener("click", note, { once: true });
    return reached;
  });
  await tap(x + 6);
  await page.clock.resume();
  return reached.jsonValue();
}

/** A clock can be paused only at a time still to come. */
async function pause(page: Page) {
  await expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000)).toPass({
    timeout: 30_000,
  });
}

for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  const touch = device === "phone";

  test(`on a ${device}, a double tap spends one hint step, and reaches no dialog, page or confirmation`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer(options);
    const { page } = player;
    const hint = page.locator('[aria-keyshortcuts="h"]');
    const hintShows = (step: number) => expect(page.locator(".hint")).toContainText(`Hint ${step}/3`);
    await page.clock.install();
    await page.goto("/daily");
    await player.settled();
    expect(await doubleTap(hint, touch, () => hintShows(1))).toEqual([]);
    expect(player.sent.filter(({ type }) => type === "hint")).toHaveLength(1);

    // No time passes here, and yet nothing that is meant is held up.
    await pause(page);
    await hint.click();
    await hintShows(2);
    await page.keyboard.press("h");
    await hintShows(3);
    for (let moves = 0; moves < 2; moves++) {
      const move = await player.move(true);
      await player.tap(move);
      await player.sees(move);
      // The next square may lie just where the answer was.
      await page.getByRole("heading", { level: 1 }).click();
    }
    await page.clock.resume();
    const hidden = player.tile((await player.move(true)).cell);
    expect(await doubleTap(hidden, touch, () => player.answer(0).waitFor())).toEqual([]);
    if (touch) {
      const links = page.getByRole("link", { name: "How to play" });
      expect(await doubleTap(player.button("Menu"), touch, () => links.waitFor())).toEqual([]);
      await expect(links).toBeVisible();
    }

    const settings = page.getByRole("dialog");
    expect(await doubleTap(player.button("Settings"), touch, () => settings.waitFor())).toEqual([]);
    const close = settings.getByRole("button", { name: "Close" });
    await settings.getByRole("combobox").waitFor();
    expect(await doubleTap(close, touch, () => expect(settings).toBeHidden())).toEqual([]);
    const account = page.getByRole("link", { name: "Account" });
    expect(await doubleTap(account, touch, () => expect(page).toHaveURL("/account"))).toEqual([]);

    const question = page.getByRole("group", { name: "It cannot be undone" });
    expect(await doubleTap(player.button("Delete my data"), touch, () => question.waitFor())).toEqual([]);
    await expect(question.getByRole("button", { name: "Cancel" })).toBeFocused();
    await question.getByRole("button", { name: "Delete my data" }).click();
    await expect(page.getByText("Your data has been deleted")).toBeVisible();
  });
}

test("in the console, a double click flips a switch once", async ({ server, newPlayer }) => {
  const { page } = await newPlayer({ ...DESKTOP, baseURL: server.adminUrl });
  await page.clock.install();
  await page.goto("/");
  await page.getByLabel("Operator token").fill(OPERATOR_TOKEN);
  await page.getByRole("button", { name: "Open the console" }).click();
  await page.getByRole("link", { name: "Switches" }).click();
  const rooms = page.getByRole("switch", { name: "Rooms" });
  expect(await doubleTap(rooms, false, () => expect(rooms).not.toBeChecked())).toEqual([]);
  await expect(rooms).not.toBeChecked();
});
