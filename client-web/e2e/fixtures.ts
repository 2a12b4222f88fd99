// Gives each test a server and players, and fails it if a page throws or breaks the security policy.
import { test as base, expect, type BrowserContext, type BrowserContextOptions } from "@playwright/test";
import { Player } from "./player";
import { Server } from "./server";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** What Safari leaves of an iPhone SE. */
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

interface Fixtures {
  server: Server;
  newPlayer: (options?: BrowserContextOptions) => Promise<Player>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },
  newPlayer: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options = DESKTOP) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        if (/Content Security Policy|Cannot word/.test(message.text())) faults.push(message.text());
      });
      return new Player(page);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
