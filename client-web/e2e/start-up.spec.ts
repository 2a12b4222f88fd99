// A page whose files stop coming says so, throws nothing, and works once the player tries again.
// A browser that is too old is told that instead.
import { expect } from "@playwright/test";
import { PHONE, SMALL_PHONE, test } from "./fixtures";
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

/** Runs in the page, before its scripts. */
function takeAway(feature: string) {
  const supports = CSS.supports.bind(CSS) as (...query: string[]) => boolean;
  CSS.supports = (...query: string[]) => !query.join().includes(feature) && supports(...query);
  if (feature === "timeout") Reflect.deleteProperty(AbortSignal, feature);
  if (feature === "Segmenter") Reflect.deleteProperty(Intl, feature);
  if (feature === "CSS") Reflect.deleteProperty(window, feature);
}

test("a browser that is too old is told so in its language, and starts nothing", async ({ newPlayer }) => {
  for (const [feature, locale, title] of [
    ["container-type", "en-US", "This browser is too old"],
    [":has", "es-MX", "Este navegador es demasiado antiguo"],
    ["timeout", "pt-BR", "Este navegador é antigo demais"],
    ["Segmenter", "de-DE", "This browser is too old"],
  ] as const) {
    const { page } = await newPlayer({ ...SMALL_PHONE, locale });
    await page.addInitScript(takeAway, feature);
    // The app's first act is to put the settings on the root, and it would have done so by the load event.
    await page.goto("/daily");
    await expect(page.getByRole("alert").getByRole("heading")).toHaveText(title);
    await expect(page.getByRole("alert")).toContainText(/Safari 16, .*Chrome 105 .*Firefox 125\. .*iOS 16 /);
    await expect(page.locator("html")).not.toHaveAttribute("data-appearance");
    if (locale === "pt-BR") await checkScreenWithAxe(page, "phone", "too-old");
  }
});

test("a browser that cannot parse the bundle is told too, in the language that its player chose", async ({
  page,
  server,
}) => {
  await page.addInitScript(takeAway, "CSS");
  await page.addInitScript(() => localStorage.setItem("hunchless.language", "es"));
  await page.route("**/assets/index-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "new syntax?!" }),
  );
  await page.goto(`${server.url}/r/ABCDEF`);
  await expect(page.getByRole("heading")).toHaveText("Este navegador es demasiado antiguo");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.getByText("is loading")).toHaveCount(0);
});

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
