// Checks a screen for overflow and with axe. With SCREENSHOTS=1, saves it to screenshots/ in light and dark.
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { DESKTOP, PHONE } from "./fixtures";

const SCHEMES_TO_SAVE = process.env.SCREENSHOTS === "1" ? (["light", "dark"] as const) : [];

async function save(page: Page, device: string, screen: string) {
  for (const colorScheme of SCHEMES_TO_SAVE) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `screenshots/${device}-${colorScheme}-${screen}.png`, fullPage: true });
  }
}

/** Saves a screen that its test meets on one device only at the other's size too. Checks nothing. */
export async function saveOtherSize(page: Page, screen: string) {
  const own = page.viewportSize();
  if (!own || SCHEMES_TO_SAVE.length === 0) return;
  const onPhone = own.width === PHONE.viewport.width;
  await page.setViewportSize((onPhone ? DESKTOP : PHONE).viewport);
  await save(page, onPhone ? "desktop" : "phone", screen);
  await page.setViewportSize(own);
}

/** The text of each match of `selector` that is too wide for its box. */
export const overflowing = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
    );

export async function checkScreen(page: Page, device: string, screen: string) {
  await page.evaluate(async () => void (await document.fonts.ready));
  await save(page, device, screen);
  expect(await overflowing(page, "html, .tile-plaque, .clue"), screen).toEqual([]);
}

/** Fails on anything serious that axe finds. */
export async function axe(page: Page, screen: string) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .exclude("#artwork")
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found, screen).toEqual([]);
}

/** `checkScreen`, and axe as well on a phone or a projector. It is slow, and other windows hold the same markup. */
export async function checkScreenWithAxe(page: Page, device: string, screen: string) {
  await checkScreen(page, device, screen);
  if (device === "phone" || device === "projector") await axe(page, screen);
}
