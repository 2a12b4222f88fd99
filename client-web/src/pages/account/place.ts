// The address of the account page for a guest who signs in to take a place, and what becomes of that place.
import { withQuery, type Period } from "../../api/http";
import type { PastPlay } from "../../generated/wire";
import { daysAfter, isDay } from "../../i18n/dates";

export const placePath = (period: Period, day?: string) => withQuery("/account", { period, day });

/** Without a query it is today's daily. */
export function parsePlaceQuery(search: string): { period: Period; day?: string } {
  const query = new URLSearchParams(search);
  const day = query.get("day") ?? "";
  return { period: query.get("period") === "weekly" ? "weekly" : "daily", day: isDay(day) ? day : undefined };
}

/** The attempt that displaced a finished one in a ranking, if any did. `first` is the ranking's first day. */
export function displacingPlay(plays: PastPlay[], period: Period, first: string): PastPlay | undefined {
  const dayOf = ({ origin }: PastPlay) => (origin.kind === period ? origin.day : undefined);
  const last = period === "weekly" ? daysAfter(first, 6) : first;
  const isInRanking = (day = "") => first <= day && day <= last;
  const displaced = plays.find((play) => play.superseded && play.outcome && isInRanking(dayOf(play)));
  return displaced && plays.find((play) => !play.superseded && dayOf(play) === dayOf(displaced));
}
