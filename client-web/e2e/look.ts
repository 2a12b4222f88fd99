// Saves a screen to screenshots/ in light and dark, and checks that nothing on it overflows.
import { expect, type Page } from "@playwright/test";

export async function look(page: Page, device: string, screen: string) {
  await page.evaluate(() => document.fonts.ready);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.screenshot({ path: `screenshots/${device}-${colorScheme}-${screen}.png`, fullPage: true });
  }
  const overflowing = await page
    .locator("html, .tile-plaque, .clue")
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
    );
  expect(overflowing, screen).toEqual([]);
}
