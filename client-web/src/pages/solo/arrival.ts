// Decides whether an address opens its dated board at once. Opening starts a ranked clock, so a request that
// was made on an earlier day no longer stands.
import type { Calendar, Day } from "../../generated/wire";
import { daysAfter, monthOf } from "../../i18n/dates";
import { progressOf } from "../editions/progress";

export type DatedBoard = { mode: "daily" } | { mode: "weekly" | "archive"; day: string };

export interface Arrival {
  /** The server's date when this history entry asked for the board. Undefined for a new entry. */
  askedOn?: string;
  /** Whether the player chose the board on one of our pages. */
  chosen: boolean;
}

/** What the player is asked to choose from, in place of the board. */
export interface Offer {
  board: Day;
  /** An earlier daily that they have left unfinished. */
  unfinished?: Day;
}

/** The board's day in the calendar, if a play of it that began now would be ranked. */
function rankedDay(wanted: DatedBoard, { today, week, month }: Calendar): Day | undefined {
  if (wanted.mode === "weekly") return week.find(({ day, open }) => day === wanted.day && open);
  return wanted.mode === "daily" || wanted.day === today ? month.find(({ day }) => day === today) : undefined;
}

/** Undefined if the board may open. `calendar` is this month's, and `fetchMonth` gets another. */
export async function offerFor(
  wanted: DatedBoard,
  { askedOn, chosen }: Arrival,
  calendar: Calendar,
  fetchMonth: (month: string) => Promise<Calendar>,
): Promise<Offer | undefined> {
  const { today } = calendar;
  const board = rankedDay(wanted, calendar);
  if (!board || askedOn === today) return undefined;
  // A new entry is a request, though a link or a bookmark to the daily may have meant yesterday's.
  if (!askedOn && (chosen || board.started)) return undefined;

  async function ifUnfinished(date: string) {
    const { month } = monthOf(date) === monthOf(today) ? calendar : await fetchMonth(monthOf(date));
    return month.find((day) => day.day === date && progressOf(day) === "started");
  }
  const unfinished =
    wanted.mode === "daily" ? await ifUnfinished(askedOn ?? daysAfter(today, -1)) : undefined;
  return unfinished || (askedOn && !board.started) ? { board, unfinished } : undefined;
}
