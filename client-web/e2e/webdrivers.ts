// Starts the machine's own WebKit and Firefox at a phone's size, under WebDriver. Playwright drives only its own builds of them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Builder, type WebDriver } from "selenium-webdriver";
import BrowsingContext from "selenium-webdriver/bidi/browsingContext.js";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** What Safari leaves of an iPhone 14. */
export const VIEWPORT = { width: 390, height: 664 };

type Use = (driver: WebDriver) => Promise<void>;

function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or run: make tools`);
  return found;
}

/** A window's size includes its toolbars. */
async function fitViewport(driver: WebDriver) {
  const frame = driver.manage().window();
  const outer = await frame.getRect();
  const inner = await driver.executeScript<typeof VIEWPORT>(
    "return { width: innerWidth, height: innerHeight }",
  );
  await frame.setRect({
    width: outer.width + VIEWPORT.width - inner.width,
    height: outer.height + VIEWPORT.height - inner.height,
  });
}

export async function withFirefox(use: Use) {
  const options = new firefox.Options()
    .setBinary(findProgram("firefox-esr", "firefox"))
    .addArguments("--headless")
    // The server has a numeric address, so with no names and no proxy Firefox can reach nothing else.
    .setPreference("network.dns.disabled", true)
    .setPreference("network.proxy.type", 0)
    .setPreference("app.update.disabledForTesting", true)
    .setPreference("datareporting.policy.dataSubmissionEnabled", false)
    .setPreference("datareporting.healthreport.uploadEnabled", false)
    .setPreference("ui.prefersReducedMotion", 1)
    .enableBidi();
  const geckodriver = execFileSync(join(import.meta.dirname, "../../.ci/find-geckodriver"), {
    encoding: "utf8",
  });
  const service = new firefox.ServiceBuilder(geckodriver.trim()).build();
  const driver = firefox.Driver.createSession(options, service);
  try {
    // Its window cannot be made as narrow as a phone.
    const tab = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
    await tab.setViewport(VIEWPORT.width, VIEWPORT.height);
    await use(driver);
  } finally {
    await driver.quit();
  }
}

/** WebKitGTK has no headless mode, so it gets an X server of its own. It has no telemetry and no updater. */
export async function withWebKit(use: Use) {
  const [program, port] = [findProgram("WebKitWebDriver"), await findFreePort()];
  const screen = spawn(findProgram("Xvfb"), ["-displayfd", "3", "-nolisten", "tcp"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const home = mkdtempSync(join(tmpdir(), "hunchless-webkit-"));
  // The toolbar's buttons would keep the window wider than a phone.
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; }");
  writeFileSync(join(home, ".config/gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  let service;
  try {
    const [display] = await once(createInterface(screen.stdio[3] as Readable), "line");
    const env = {
      PATH: process.env.PATH!,
      HOME: home,
      DISPLAY: `:${display}`,
      NO_AT_BRIDGE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    service = new DriverService(program, { port, args: [`--port=${port}`], env, loopback: true });
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    try {
      await fitViewport(driver);
      await use(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    await service?.kill();
    screen.kill();
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
}
