// A player at a browser that WebDriver drives. Every click is a real one, so it fails on a control that is covered.
import { expect } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { By, Key, type WebDriver } from "selenium-webdriver";
import { DeductionFeed } from "../src/games/deduction/state/feed";
import type { Cell, Message } from "../src/generated/wire";
import type { Move } from "./player";
import { VIEWPORT } from "./webdrivers";

const PATIENTLY = { intervals: [50], timeout: 30_000 };
/** Pixels on each side of a tile. Tiles that have collapsed have far fewer. */
const SMALLEST_TILE = 36;

interface Recorded {
  frames: string[];
  faults: string[];
}

/** Runs in the page, before it has a socket. */
function record() {
  const recorded: Recorded = { frames: [], faults: [] };
  Object.assign(window, { recorded });
  addEventListener("error", ({ message }) => recorded.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => recorded.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) =>
    recorded.faults.push(violatedDirective),
  );
  const keep = ({ data }: MessageEvent<string>) => recorded.frames.push(data);
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    this.addEventListener("message", keep);
    send.call(this, data);
  };
}

/** Runs in the page. */
function measure() {
  const isWhole = (box: DOMRect) =>
    box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
  const tiles = [...document.querySelectorAll(".tile")].map((tile) => tile.getBoundingClientRect());
  const readable = [...document.querySelectorAll(".clue")].filter((clue) => {
    const box = clue.getBoundingClientRect();
    // A list that scrolls may clip it, or something may lie over it.
    const showsAt = (y: number) => clue.contains(document.elementFromPoint(box.left + box.width / 2, y));
    return (
      box.height >= 12 && box.width >= 100 && isWhole(box) && showsAt(box.top + 3) && showsAt(box.bottom - 3)
    );
  });
  return {
    viewport: { width: innerWidth, height: innerHeight },
    tiles: tiles.length,
    smallestTile: Math.min(...tiles.flatMap(({ width, height }) => [width, height])),
    tilesOutOfView: tiles.filter((box) => !isWhole(box)).length,
    readableClues: readable.length,
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
  };
}

export class WebDriverPlayer {
  constructor(
    private readonly driver: WebDriver,
    readonly name: string,
  ) {}

  async open(url: string) {
    await this.driver.get(url);
    await this.driver.executeScript(record);
  }

  url() {
    return this.driver.getCurrentUrl();
  }

  async sees(selector: string) {
    await expect(async () =>
      expect(await this.driver.findElement(By.css(selector)).isDisplayed()).toBe(true),
    ).toPass(PATIENTLY);
  }

  /** Waits for the element, and for the shield against double taps to leave it. */
  async click(selector: string, index = 0) {
    await expect(async () => {
      const element = (await this.driver.findElements(By.css(selector)))[index];
      if (!element) throw new Error(`${this.name} has no ${selector}`);
      await element.click();
    }).toPass(PATIENTLY);
  }

  async giveName() {
    const field = 'input[autocomplete="nickname"]';
    await this.sees(field);
    await this.driver.findElement(By.css(field)).sendKeys(this.name, Key.ENTER);
  }

  async tap({ cell, state }: Move) {
    await this.click(".tile", cell);
    await this.click(`.answer[data-state="${state}"]`);
  }

  /** Waits until exactly these squares show, confirmed and in these states. */
  async seesRevealed(squares: Move[]) {
    const shown = () =>
      this.driver.executeScript<Record<Cell, number>>(() =>
        Object.fromEntries(
          [...document.querySelectorAll<HTMLElement>(".tile")].flatMap(({ dataset }, cell) =>
            dataset.state && !dataset.awaiting ? [[cell, Number(dataset.state)]] : [],
          ),
        ),
      );
    await expect
      .poll(shown, PATIENTLY)
      .toEqual(Object.fromEntries(squares.map(({ cell, state }) => [cell, state])));
  }

  /** The play as the server has told it to this browser, once that many squares are revealed. */
  async play(revealed = 0) {
    const feed = new DeductionFeed(
      () => true,
      () => undefined,
    );
    let read = 0;
    await expect(async () => {
      const frames = await this.driver.executeScript<string[]>(`return recorded.frames.slice(${read})`);
      read += frames.length;
      for (const frame of frames) feed.receive(JSON.parse(frame) as Message);
      expect(feed.play.value?.revealed.length).toBeGreaterThanOrEqual(revealed);
    }).toPass(PATIENTLY);
    return feed.play.value!;
  }

  /** The whole board and a whole clue are in view, at a size to be used. */
  async checkLayout(tiles: number, screen: string) {
    await expect(async () => {
      const found = await this.driver.executeScript<ReturnType<typeof measure>>(measure);
      expect(found, this.name).toMatchObject({ viewport: VIEWPORT, tiles, tilesOutOfView: 0, overflow: 0 });
      expect(found.smallestTile, `${this.name}'s smallest tile`).toBeGreaterThanOrEqual(SMALLEST_TILE);
      expect(found.readableClues, `${this.name}'s clues in view`).toBeGreaterThan(0);
    }).toPass(PATIENTLY);
    if (!process.env.SCREENSHOTS) return;
    mkdirSync("screenshots", { recursive: true });
    writeFileSync(`screenshots/${this.name}-${screen}.png`, await this.driver.takeScreenshot(), "base64");
  }

  /** What the page has thrown, or had refused by the security policy, since it loaded. */
  faults() {
    return this.driver.executeScript<string[]>("return recorded.faults");
  }
}
