// Runs the browser tests against the real server, in the Chromium that the machine already has.
import { defineConfig } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found =
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    locale: "en-US",
    timezoneId: "America/New_York",
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findChromium(),
      // A made-up name for loopback gives an origin that the browser does not treat as secure.
      args: ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP hunchless.test 127.0.0.1"],
    },
  },
});
