// A player at a browser. It finds moves as any client could: from the frames, with the engine.
import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { DeductionFeed } from "../src/games/deduction/state/feed";
import { initSync, Position } from "../src/generated/engine/engine.js";
import type { Cell, Inspection, Message, PlayId, PlaySnapshot, Request, State } from "../src/generated/wire";

initSync({ module: readFileSync(new URL("../src/generated/engine/engine_bg.wasm", import.meta.url)) });

export interface Move {
  cell: Cell;
  state: State;
}

/** A move that what is seen does force, or does not. */
export function findMove(seen: PlaySnapshot, forced: boolean): Move | undefined {
  const position = new Position(JSON.stringify(seen));
  const move = seen.tags
    .flatMap((_, cell) => ([0, 1] as const).map((state) => ({ cell, state })))
    .filter(({ cell }) => !seen.revealed.some((square) => square.cell === cell))
    .find(({ cell, state }) => position.forces(cell, state) === forced);
  position.free();
  return move;
}

/** Runs in the page. How many squares there are, and those that the server has confirmed. */
function shownSquares() {
  const tiles = [...document.querySelectorAll<HTMLElement>(".tile")];
  const shown = tiles.flatMap(({ dataset }, cell) =>
    dataset.state && !dataset.awaiting ? [{ cell, state: Number(dataset.state) }] : [],
  );
  return { tiles: tiles.length, shown };
}

/** Runs in the page. Both clicks of a move with no frame drawn between them. False if it cannot be made yet. */
async function clickThrough({ cell, state }: Move) {
  const tile = document.querySelectorAll<HTMLElement>(".tile")[cell];
  tile?.focus();
  tile?.click();
  await new Promise((rendered) => setTimeout(rendered));
  const answer = document.querySelector<HTMLElement>(`.answer[data-state="${state}"]`);
  if (tile?.ariaSelected !== "true" || !answer) return false;
  answer.click();
  return true;
}

export class Player {
  readonly received: Message[] = [];
  readonly sent: Request[] = [];
  /** How many times the document has loaded. */
  loads = 0;
  private pointedAt?: PlayId;
  private readonly feed = new DeductionFeed(
    () => true,
    () => undefined,
  );

  constructor(readonly page: Page) {
    page.on("load", () => this.loads++);
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(String(payload)) as Message;
        this.received.push(message);
        this.feed.receive(message);
      });
      socket.on("framesent", ({ payload }) => this.sent.push(JSON.parse(String(payload)) as Request));
    });
  }

  get play() {
    return this.feed.play.value!;
  }

  /** In the room that was joined last. */
  get seat() {
    return this.received.flatMap((message) => (message.type === "ok" ? (message.seat ?? []) : [])).at(-1);
  }

  get revealed() {
    return this.page.locator(".tile[data-state]:not([data-awaiting])");
  }

  get reconnecting() {
    return this.page.getByRole("status").getByText("Reconnecting");
  }

  tile(cell: Cell) {
    return this.page.locator('[role="gridcell"]').nth(cell);
  }

  button(name: string) {
    return this.page.getByRole("button", { name });
  }

  /** By state, since its words change with the theme. */
  answer(state: State) {
    return this.page.locator(`.answer[data-state="${state}"]`);
  }

  async keyFor(state: State) {
    return (await this.answer(state).getAttribute("aria-keyshortcuts"))!;
  }

  /** Waits until the board on screen and the frames agree, and have `move` if one is given. */
  async settled(move?: Move) {
    const agrees = async () => {
      const { tiles, shown } = await this.page.evaluate(shownSquares);
      const told = this.feed.play.value?.revealed.length;
      if (shown.length !== told) throw new Error(`${shown.length} squares are shown, and ${told} were sent`);
      // Two boards, or a board and a screen with none, may show as many squares.
      if (tiles !== this.play.tags.length) throw new Error(`The board on screen has ${tiles} squares`);
      if (move && !shown.some(({ cell, state }) => cell === move.cell && state === move.state))
        throw new Error(`The board lacks ${JSON.stringify(move)}`);
    };
    await expect(agrees).toPass({ intervals: [25], timeout: 30_000 });
  }

  async move(forced: boolean): Promise<Move> {
    await this.settled();
    const move = findMove(this.play, forced);
    if (!move) throw new Error(`No move is ${forced ? "forced" : "unforced"}`);
    return move;
  }

  /** The engine's view of each clue that this player has been sent. */
  get inspections() {
    const position = new Position(JSON.stringify(this.play));
    const inspections = JSON.parse(position.inspect()) as Inspection[];
    position.free();
    return inspections;
  }

  /** First puts away the answers of another square, which may cover this one. */
  async choose(cell: Cell) {
    const close = this.page.locator(".answers-close");
    if (await close.isVisible()) await close.dispatchEvent("click");
    await this.tile(cell).click();
  }

  async tap({ cell, state }: Move) {
    await this.choose(cell);
    await this.answer(state).click();
  }

  /** Makes a move by script if it can, and otherwise with the pointer, which costs twice as much. */
  async clickThrough(move: Move) {
    if (!(await this.page.evaluate(clickThrough, move))) await this.tap(move);
  }

  /**
   * Makes one forced move, and waits until each of `watchers` has it from the server.
   * The first on each board is made with the pointer.
   */
  async advance(watchers: Player[] = [this]) {
    const move = await this.move(true);
    const isFirst = this.pointedAt !== this.play.play;
    this.pointedAt = this.play.play;
    await (isFirst ? this.tap(move) : this.clickThrough(move));
    await Promise.all(watchers.map((watcher) => watcher.sees(move)));
    return move;
  }

  sees(move: Move) {
    return this.settled(move);
  }

  /**
   * Starts noting what `selector` shows, by label or else by text, and returns a way to read the notes.
   * For what leaves the screen by itself, which a slow test could otherwise miss.
   */
  async recordShown(selector: string) {
    const notes = await this.page.evaluateHandle((selector) => {
      const seen = new Set<string>();
      new MutationObserver(() => {
        for (const one of document.querySelectorAll(selector))
          if (one.checkVisibility()) seen.add(one.ariaLabel ?? one.textContent);
      }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      return seen;
    }, selector);
    return () => notes.evaluate((seen) => [...seen].join("\n"));
  }

  get solved() {
    return this.play.revealed.length === this.play.tags.length;
  }

  /** How many squares are left. */
  get hidden() {
    return this.play.tags.length - this.play.revealed.length;
  }

  /** Over a board on a phone, the masthead's links are in a menu. */
  async unfoldMasthead() {
    const folded = this.page.locator('.masthead-menu[aria-expanded="false"]');
    if (await folded.isVisible()) await folded.click();
  }

  async giveName(name: string) {
    await this.page.getByLabel("Your name").fill(name);
    await this.button("Enter the room").click();
  }

  /** From the front page. Returns the room's link. */
  async openRoom(name: string) {
    await this.button("Open a room").click();
    await this.giveName(name);
    return this.page.getByLabel("Link to this room").inputValue();
  }
}
