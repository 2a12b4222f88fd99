// A player of Mystery. It finds the country as anyone could: from the hints shown, and which flags they fit.
import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { MysteryFeed } from "../src/games/mystery/feed";
import { initSync, name } from "../src/generated/names/names.js";
import type { Country, FlagHint } from "../src/generated/wire";
import type { Player } from "./player";
import { axe, checkScreen, saveOtherSize } from "./screen-checks";
import { BINARY } from "./server";

initSync({ module: readFileSync(new URL("../src/generated/names/names_bg.wasm", import.meta.url)) });

const RIDDLES = execFileSync(BINARY, ["mystery", "hints", "--seed", "1"], {
  encoding: "utf8",
  maxBuffer: 2 ** 24,
})
  .trim()
  .split("\n")
  .map(
    (line) => JSON.parse(line) as { code: Country; hints: (FlagHint & { tier: number; fits: Country[] })[] },
  );
const HINTS = RIDDLES.flatMap(({ hints }) => hints);

export const english = (country: Country) => name(country, "en");

export class MysteryPlayer {
  /** The countries whose flags the page has requested. */
  readonly flags = new Set<Country>();
  readonly page;
  readonly field;
  readonly hints;
  readonly guesses;
  readonly notice;

  constructor(readonly player: Player) {
    const page = (this.page = player.page);
    this.field = page.getByRole("combobox", { name: "Country" });
    this.hints = page.getByRole("list", { name: "Hints" }).getByRole("listitem");
    this.guesses = page.getByRole("list", { name: "Guesses" }).getByRole("listitem");
    this.notice = page.locator(".guess-notice");
    page.on("request", (request) => {
      const code = /\/flags\/(\w\w)\.svg/.exec(request.url())?.[1];
      if (code) this.flags.add(code.toUpperCase());
    });
  }

  /** The latest that the frames have told of. */
  get play() {
    const feed = new MysteryFeed(
      () => true,
      () => undefined,
    );
    for (const message of this.player.received) feed.receive(message);
    return feed.play.value!;
  }

  /** The countries that fit every hint shown. */
  get candidates(): Country[] {
    const fitting = this.play.hints.map(
      (shown) => HINTS.find((hint) => isDeepStrictEqual(hint, { ...hint, ...shown }))!.fits,
    );
    return RIDDLES.map(({ code }) => code).filter((code) => fitting.every((fits) => fits.includes(code)));
  }

  /** A country that the hints rule out, and that has not been guessed. */
  get wrongCountry(): Country {
    const barred = [...this.candidates, ...this.play.guesses.map(({ country }) => country)];
    return RIDDLES.find(({ code }) => !barred.includes(code))!.code;
  }

  async enter(text: string) {
    await this.field.fill(text);
    await this.field.press("Enter");
  }

  /** Makes a wrong guess, and waits until each of `watchers` shows it. */
  async miss(watchers: MysteryPlayer[] = [this]) {
    const [country, count] = [this.wrongCountry, this.play.guesses.length + 1];
    await this.enter(english(country));
    for (const watcher of watchers) await watcher.shows(count);
    return country;
  }

  async shows(guesses: number) {
    await expect(this.guesses).toHaveCount(guesses);
    await expect.poll(() => this.play.guesses.length).toBe(guesses);
  }

  /** Misses until the hints leave one country, which all eight are sure to. */
  async narrow(watchers?: MysteryPlayer[]): Promise<Country> {
    while (this.candidates.length > 1) await this.miss(watchers);
    return this.candidates[0]!;
  }

  /** Looks the screen over, and has axe check it: in dark on a phone, and in light elsewhere. */
  async inspect(device: string, screen: string) {
    await checkScreen(this.page, device, `mystery-${screen}`);
    if (device !== "projector") await saveOtherSize(this.page, `mystery-${screen}`);
    await this.page.emulateMedia({ colorScheme: device === "phone" ? "dark" : "light" });
    await axe(this.page, screen);
  }
}
