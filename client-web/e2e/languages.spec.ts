// Each player reads in a language of their own, and can change it at any moment.
import { expect } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./fixtures";
import { checkScreen } from "./screen-checks";
import { inSettings, setLocale } from "./settings";

test("two friends read one board in different languages, with the same names", async ({ newPlayer }) => {
  const [ana, bia] = [await newPlayer(), await newPlayer({ ...PHONE, locale: "pt-BR" })];
  await ana.page.goto("/");
  await bia.page.goto(await ana.openRoom("Ana"));
  await bia.page.getByLabel("Seu nome").fill("Bia");
  await bia.button("Entrar na sala").click();
  await expect(bia.page.getByText("Esperando Ana começar")).toBeVisible();
  await expect(bia.page.locator("html")).toHaveAttribute("lang", "pt");
  await ana.button("Start the round").click();
  for (const player of [ana, bia, ana, bia]) await player.advance([ana, bia]);

  const names = await ana.page.locator(".tile-plaque b").allTextContents();
  expect(new Set(names).size).toBe(20);
  await expect(bia.page.locator(".tile-plaque b")).toHaveText(names);
  const clues = ({ page }: typeof ana) => page.locator(".clue").allTextContents();
  const [english, portuguese] = [await clues(ana), await clues(bia)];
  expect(portuguese).toHaveLength(english.length);
  expect(portuguese).not.toEqual(english);

  const next = await bia.move(true);
  await bia.tile(next.cell).click();
  await setLocale(bia.page, "es");
  await expect(bia.page.getByRole("heading", { name: "Ronda 1" })).toBeVisible();
  await expect(bia.page.locator("html")).toHaveAttribute("lang", "es");
  await expect(bia.tile(next.cell)).toHaveAttribute("aria-selected", "true");
  await expect(bia.page.locator(".tile-plaque b")).toHaveText(names);
  expect(await clues(bia)).not.toEqual(portuguese);
  await bia.advance([ana, bia]);
  expect(bia.loads).toBe(1);

  await bia.page.goto("/r/nothing");
  await expect(bia.page.getByRole("heading")).toHaveText("Esta sala no existe");
});

test("a language that does not load says so, and leaves the page as it was", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto("/daily");
  await player.settled();
  await page.route("**/assets/screens-*", (route) => route.abort());
  async function fail() {
    await page.getByLabel("Language").selectOption("pt");
    await expect(page.getByRole("alert")).toContainText("That language did not load");
  }
  await inSettings(page, fail);
  await player.advance();
  await player.button("Settings").click();
  await fail();
  await page.unroute("**/assets/screens-*");
  await player.button("Try again").click();
  await expect(page.getByRole("heading", { name: "Diário" })).toBeVisible();
});

for (const [locale, device, options] of [
  ["pt-BR", "phone", PHONE],
  ["pt-BR", "desktop", DESKTOP],
  ["es-MX", "phone", PHONE],
] as const) {
  test(`the screens fit a ${device} in ${locale}`, async ({ newPlayer }) => {
    const { page } = await newPlayer({ ...options, locale });
    for (const [address, screen, sign] of [
      ["/daily", "daily", ".board"],
      ["/", "front", ".week-strip"],
      ["/week", "week", ".week"],
      ["/archive", "archive", "table"],
      ["/rules", "rules", ".terms"],
    ] as const) {
      await page.goto(address);
      await expect(page.locator(sign)).toBeVisible();
      await checkScreen(page, device, `${screen}-${locale}`);
    }
  });
}
