// The server's calendar, sums with its dates, and playing a board to its end.
import { expect, type Page } from "@playwright/test";
import type { Calendar } from "../src/generated/wire";
import type { Player } from "./player";

export async function calendarOf(page: Page, month?: string): Promise<Calendar> {
  const response = await page.request.get("/api/calendar", { params: month ? { month } : {} });
  return (await response.json()) as Calendar;
}

export const daysAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** A solo play ends on its finish card, and a round on its result. */
export async function solve(player: Player, card = ".finish") {
  await player.settled();
  while (!player.solved) await player.advance();
  await expect(player.page.locator(card)).toBeVisible();
}
