// Making a board: drafts, refusals, long names, one's own words, and puzzle files.
import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { SMALL_PHONE, test } from "./fixtures";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";
import { BINARY } from "./server";
import { chip, make, namesField, playLink, shownLink } from "./studio-actions";

const LONG_NAMES = [
  ...["Maximiliano José", "Wolfeschlegelste", "WWWWWWWWWWWWWWWW", "Anne-Marie Müllß", "A de la Cruz Paz"],
  ...[
    "Александра Шишко",
    "عبد الرحمن محمود",
    "山田太郎左衛門之丞山田太郎左衛門",
    "🎈".repeat(16),
    "Christopher",
    "Al",
  ],
];

test("a draft outlasts the tab, each refusal says which name, and a made board can be changed", async ({
  newPlayer,
}) => {
  const maker = await newPlayer(SMALL_PHONE);
  const { page } = maker;
  await page.goto("/studio");
  await namesField(maker).fill("1. Ana\r\n2. Bo\r\n3. ANA\r\n4. Bartholomew Roberts\r\nE\nF\nG\nH\nI\nJo");
  await maker.button("Bo, B1").click();
  await chip(maker, "3×3").check();
  await expect(page.getByRole("alert").first()).toContainText(/no room for .Jo./);
  await chip(maker, "3×4").check();
  await checkScreenWithAxe(page, "phone", "studio");

  await page.evaluate(() => sessionStorage.clear());
  await page.goto("/boards");
  await page.getByRole("link", { name: "Continue your draft" }).click();
  await maker.button("Make the board").click();
  await expect(page.getByRole("alert")).toContainText(/Bartholomew Roberts. has more than 16/);
  await namesField(maker).fill("Bo\nAna\nANA");
  await expect(page.getByRole("alert")).toBeHidden();
  await maker.button("Make the board").click();
  await expect(page.getByRole("alert")).toContainText(/Ana. is on the board twice, at .B1. and .C1/);
  await namesField(maker).fill("Bo\nAna\nAna P");
  await expect(maker.button("Bo, A1")).toHaveAttribute("aria-pressed", "true");
  await maker.button("Make the board").dblclick();
  const link = await shownLink(maker);

  await maker.button("Play it yourself").click();
  await maker.settled();
  const first = maker.play;
  await page.goBack();
  await maker.button("Draw new clues").click();
  await expect(page.getByText("The board has new clues")).toBeVisible();
  await page.getByRole("link", { name: "Edit" }).click();
  await expect(maker.button("Bo, A1")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Title").fill("Second thoughts");
  await maker.button("Save the changes").click();
  expect(await shownLink(maker)).toBe(link);
  await maker.button("Play it yourself").click();
  await expect(page.locator(".score-title")).toHaveText("Second thoughts");
  expect(maker.play.revealed).not.toEqual(first.revealed);
  await page.goto("/boards");
  await expect(page.locator(".board-list li")).toHaveCount(1);
  await expect(page.getByRole("link", { name: "Make a board" })).toBeVisible();
});

test("where no chain of clues is found, the nearest level is offered", async ({ newPlayer }) => {
  const maker = await newPlayer();
  await maker.page.goto("/studio");
  await maker.button("A1").click();
  await checkScreen(maker.page, "desktop", "studio");
  // The generator hardly ever fails, so its refusal is put in its place.
  const json = { code: "bad_request", reason: "no_chain", level: 2, message: "" };
  await maker.page.route("**/api/boards", (route) => route.fulfill({ status: 400, json }), { times: 1 });
  await maker.button("Make the board").click();
  await expect(maker.page.getByRole("alert")).toContainText("The nearest that works is level 2");
  await maker.button("Make it at level 2").click();
  await expect(maker.page.getByText("Level 2 · Easy")).toBeVisible();
});

/** Runs in the page. The names that stick out of their tiles, or leave no picture. */
function misfits(names: Element[]) {
  const fits = (name: Element) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    const [text, tile] = [range.getBoundingClientRect(), name.closest(".tile")!.getBoundingClientRect()];
    const plaque = name.parentElement!.getBoundingClientRect();
    const picture = name.closest(".tile")!.querySelector(".tile-picture")!.getBoundingClientRect();
    const isInside = text.left >= tile.left && text.right <= tile.right && text.top >= tile.top;
    return isInside && plaque.bottom <= tile.bottom && picture.height >= 4;
  };
  return names.filter((name) => !fits(name)).map((name) => name.textContent);
}

test("names of 16 characters in any script fit their tiles, on any board and screen", async ({
  newPlayer,
}) => {
  const player = await newPlayer(SMALL_PHONE);
  const { page } = player;
  for (const size of ["3×4", "4×5", "6×6", "8×8"]) {
    await page.goto("/studio");
    await namesField(player).fill(LONG_NAMES.join("\n"));
    await chip(player, size).check();
    await make(player);
    await player.button("Play it yourself").click();
    await expect(page.locator(".board")).toBeVisible();
    for (const [width, height] of [
      [320, 568],
      [667, 375],
      [1280, 800],
      [375, 553],
    ] as const) {
      await page.setViewportSize({ width, height });
      expect
        .soft(await page.locator(".tile-plaque b").evaluateAll(misfits), `${size} at ${width}`)
        .toEqual([]);
    }
    await checkScreen(page, "phone", `long-names-${size}`);
  }
});

test("a board with its maker's own states keeps their language, and agrees with each name", async ({
  newPlayer,
}) => {
  const maker = await newPlayer({ ...SMALL_PHONE, locale: "es-MX" });
  await maker.page.goto("/studio");
  await maker.page.locator("textarea").first().fill("Ana, Beto y Carla");
  await maker.page.locator(".studio summary").nth(0).click();
  await maker.page.locator(".studio summary").nth(1).click();
  await maker.page.locator("details select").nth(0).selectOption("feminine");
  await maker.page.locator("details select").nth(1).selectOption("masculine");
  await maker.page.locator("[placeholder]").nth(0).fill("honesto");
  await maker.page.locator("[placeholder]").nth(1).fill("{ $x } tramposo");
  for (const cell of [0, 1]) await maker.page.locator("button.tile").nth(cell).click();
  await checkScreen(maker.page, "phone", "studio-es");
  await maker.page.locator(".studio .button.primary").click();
  const link = new URL(await maker.page.locator("[readonly]").inputValue()).pathname;

  const friend = await newPlayer(SMALL_PHONE);
  await friend.page.goto(link);
  await expect(friend.page.getByText("Clues in Spanish")).toBeVisible();
  await playLink(friend, link);
  await friend.choose((await friend.move(true)).cell);
  await expect(friend.page.locator(".answer")).toContainText(["Honesto", "{ $x } tramposo"]);
  await checkScreen(friend.page, "phone", "own-states");
  await friend.page
    .locator(".answer")
    .evaluateAll((answers) => answers.forEach((one) => one.append("W".repeat(20))));
  await expect(friend.page.locator(".answers")).toBeInViewport({ ratio: 1 });
  while (!friend.solved) await friend.advance();
  await expect(friend.tile(0)).toHaveAccessibleName(/^Ana, A1, \S+, { \$x } tramposa\./);
  await expect(friend.tile(1)).toHaveAccessibleName(/^Beto, B1, \S+, { \$x } tramposo\./);
  await expect(friend.page.locator(".clues")).toContainText(/honest[oa]|trampos[oa]/);
});

test("a puzzle file is uploaded as PowerShell saves it, and an unfair one is refused with its cause", async ({
  newPlayer,
}) => {
  const maker = await newPlayer();
  const { page } = maker;
  const file = execFileSync(BINARY, ["generate", "--seed", "1", "--count", "2"], { encoding: "utf8" });
  const puzzles = file
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as { tags: number[] });
  async function upload(name: string, buffer: Buffer) {
    await page.getByLabel("Puzzle file").setInputFiles({ name, mimeType: "text/plain", buffer });
    await page.getByRole("button", { name: "Upload", exact: true }).click();
  }
  await page.goto("/studio");
  await page.getByText("Upload a puzzle file").click();
  await upload("stuck.json", Buffer.from(JSON.stringify({ ...puzzles[0], initial: [] })));
  await expect(page.getByRole("alert")).toContainText("It gets stuck");
  await upload("two.jsonl", Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.getByLabel("Which puzzle").fill("2");
  await page.getByRole("button", { name: "Upload", exact: true }).click();
  await maker.button("Play it yourself").click();
  await maker.advance();
  expect(maker.play.tags).toEqual(puzzles[1]?.tags);
});
