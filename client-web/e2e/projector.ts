// A host whose page is the projector, and the checks that its show must pass at every size.
import { expect, type Page } from "@playwright/test";
import type { NewRoom, RoomCreated } from "../src/generated/wire";
import { command } from "./party";
import type { Player } from "./player";
import { becomeGuest } from "./results";

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const SCREENS = [{ width: 1920, height: 1080 }, { width: 1024, height: 768 }, PROJECTOR.viewport];
/** The smallest type, as a share of the screen's width: 20 px of 1920. */
const SMALLEST_TYPE = 1 / 96;

/** Opens a room as a new guest, who then watches it in `view` without a seat. Returns its code. */
export async function hostFrom(view: "screen" | "watch", { page }: Player, room: NewRoom) {
  await becomeGuest(page, "Ms Lima");
  const opened = await page.evaluate(async (body) => {
    const headers = { "Content-Type": "application/json" };
    return (await (await fetch("/api/rooms", { method: "POST", headers, body })).json()) as RoomCreated;
  }, JSON.stringify(room));
  await command(page, { type: "room", room: opened.code, do: "stand" });
  await page.goto(`/r/${opened.code}/${view}`);
  await expect(page.getByText(opened.code).first()).toBeVisible();
  return opened.code;
}

/** Runs in the page. Whatever scrolls, and each text that is too small, off the screen or cut off by a box. */
function faultsOfLayout(smallest: number) {
  const faults = new Set<string>();
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");
  for (const element of document.querySelectorAll(".projection *")) {
    const text = [...element.childNodes].find(
      (node) => node instanceof Text && node.data.trim(),
    )?.textContent;
    if (!text || !element.checkVisibility() || element.closest(".unseen")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    // A tile's type follows from the size of the board.
    if (size < smallest && !element.closest(".board")) faults.add(`${text}: ${size} px`);
    const box = element.getBoundingClientRect();
    for (let frame = element.parentElement; frame; frame = frame.parentElement) {
      const { overflowY, textOverflow } = getComputedStyle(frame);
      const isBound = overflowY !== "visible" || frame.matches(".projection, .stage, .panel, .fitted-list");
      if (!isBound || textOverflow === "ellipsis") continue;
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      const beyond = Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom);
      if (beyond > 2) faults.add(`${text}: outside ${frame.className}`);
    }
  }
  return [...faults];
}

/** With SCREENSHOTS=1, also saves the stage at each size to screenshots/. */
export async function checkStage(page: Page, stage: string) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    // A wall of names takes a frame to measure its new box.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    const faults = await page.evaluate(faultsOfLayout, screen.width * SMALLEST_TYPE);
    expect.soft(faults, `${stage} at ${screen.width} px`).toEqual([]);
    if (process.env.SCREENSHOTS === "1")
      await page.screenshot({ path: `screenshots/projector-${stage}-${screen.width}.png` });
  }
}
