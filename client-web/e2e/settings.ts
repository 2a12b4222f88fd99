// Changing a setting as a player does, from whatever screen they are on.
import { expect, type Page } from "@playwright/test";

/** In a play or a room, where the settings open over the page. It works in any language. */
export async function inSettings(page: Page, change: () => Promise<unknown>) {
  const [settings, menu] = [page.locator("button.to-settings"), page.locator(".masthead-menu")];
  const folded = await menu.isVisible();
  if (folded) await menu.click();
  await settings.click();
  await change();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  if (folded) await menu.click();
}

export const setLocale = (page: Page, language: string) =>
  inSettings(page, async () => {
    await page.getByRole("dialog").getByRole("combobox").selectOption(language);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  });

/** Changes the language as another tab would, which is quicker than the dialog. */
export async function speak(page: Page, language: string) {
  await page.evaluate((language) => {
    localStorage.setItem("hunchless.language", language);
    dispatchEvent(new StorageEvent("storage"));
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}
