// Checks that nothing on a screen overflows. With SCREENSHOTS=1, saves it to screenshots/ in light and dark.
import { expect, type Page } from "@playwright/test";

const SCHEMES_TO_SAVE = process.env.SCREENSHOTS === "1" ? (["light", "dark"] as const) : [];

export async function look(page: Page, device: string, screen: string) {
  await page.evaluate(async () => void (await document.fonts.ready));
  for (const colorScheme of SCHEMES_TO_SAVE) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `screenshots/${device}-${colorScheme}-${screen}.png`, fullPage: true });
  }
  const overflowing = await page
    .locator("html, .tile-plaque, .clue")
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
    );
  expect(overflowing, screen).toEqual([]);
}
