// A page whose files stop coming says so, throws nothing, and works once the player tries again.
import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { checkScreenWithAxe } from "./screen-checks";

for (const [what, files, locale, title, again] of [
  ["theme", /\/theme-.*\.js$/, "en-US", "Hunchless did not load", "Try again"],
  ["theme's styles", /\/theme-.*\.css$/, "es-MX", "Hunchless no se cargó", "Reintentar"],
  ["language", /\/screens-/, "pt-BR", "O Hunchless não carregou", "Tentar de novo"],
  ["server", /\/api\/|\/assets\/(?!index-)/, "en-US", "Hunchless did not load", "Try again"],
] as const) {
  test(`a start-up without its ${what} says so in ${locale}, and waits to be tried again`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer({ ...PHONE, locale, colorScheme: "dark" });
    const { page } = player;
    await page.route(files, (route) => route.abort());
    await page.goto("/daily");
    await expect(page.getByRole("alert").getByRole("heading")).toHaveText(title);
    await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
    await checkScreenWithAxe(page, "phone", `boot-error-${locale}`);
    expect(player.loads).toBe(1);

    await page.unrouteAll({ behavior: "wait" });
    await player.button(again).click();
    await expect(page.getByRole("gridcell")).toHaveCount(20);
  });
}

test("a device that refuses to make sound plays on in silence", async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("No audio device", "InvalidStateError"));
    Object.assign(AudioContext.prototype, { resume: refuse, suspend: refuse });
  });
  await player.page.goto("/daily");
  await player.advance();
  await player.advance();
});
