// The privacy page: the operator's own words, and the server's real time limits.
import { expect } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { SMALL_PHONE, test } from "./fixtures";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";

test("the privacy page shows the operator's name, contact and terms as text, and the server's limits", async ({
  server,
  newPlayer,
}, testInfo) => {
  const terms = testInfo.outputPath("terms.txt");
  writeFileSync(terms, "Be <b>kind</b>.\nAlways.\r\n\r\n\r\nSé amable { $x }.\n");
  await server.kill();
  server.flags = {
    "site-name": "Ana’s <puzzles>",
    contact: "ana+site@example.org",
    terms,
    retention: "12",
    "backup-dir": testInfo.outputPath("backups"),
    "backup-keep": "3",
  };
  await server.start();
  const { page } = await newPlayer(SMALL_PHONE);
  await page.goto("/privacy");
  await expect(page.getByRole("definition")).toHaveText(["Ana’s <puzzles>", "ana+site@example.org"]);
  await expect(page.getByRole("link", { name: "example.org" })).toHaveAttribute(
    "href",
    "mailto:ana%2Bsite@example.org",
  );
  await expect(page.locator('[lang=""] p')).toHaveText(["Be <b>kind</b>. Always.", "Sé amable { $x }."]);
  await expect(page.getByText("Chat is kept for 12 days")).toBeVisible();
  await expect(page.getByText("A report and its copies are kept for 30 days")).toBeVisible();
  // Three daily backups, and the day that the server adds as a margin.
  await expect(page.getByText("in this server’s backups for up to 4 days")).toBeVisible();
  await checkScreenWithAxe(page, "phone", "privacy-operator");

  await page.getByRole("link", { name: "Go to your data" }).dblclick();
  await expect(page).toHaveURL(/\/account$/);
  await page.goBack();
  await expect(page.getByText("Chat is kept for 12 days")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("definition")).toHaveText(["Ana’s <puzzles>", "ana+site@example.org"]);
});

test("the privacy page can be read without the server's figures, and says that they are missing", async ({
  server,
  newPlayer,
}) => {
  await server.kill();
  server.flags = { contact: "https://example.org/contact?about=games" };
  await server.start();
  const player = await newPlayer(SMALL_PHONE);
  const { page } = player;
  await page.route("**/api/site", (route) => route.abort(), { times: 1 });
  await page.goto("/privacy");
  await expect(page.getByRole("alert")).toContainText("time limits did not load");
  await expect(page.getByText("kept for a time that whoever runs the server sets")).toBeVisible();
  await checkScreen(page, "phone", "privacy-failed");

  await player.button("Try again").click();
  await expect(page.getByRole("definition").getByRole("link")).toHaveAttribute("href", server.flags.contact!);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByText("Chat is kept for 30 days")).toBeVisible();
  await expect(page.getByText(/may remain in backups .* Ask them for how long/)).toBeVisible();
  await expect(page.getByRole("heading", { name: "terms" })).toHaveCount(0);
});
