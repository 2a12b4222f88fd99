// The rankings page's query string: parsing it, building it, and finding the periods before and after.
import { withQuery, type Period } from "../../api/http";
import type { Calendar } from "../../generated/wire";
import { clampDate, daysAfter, weekdayOf } from "../../i18n/dates";

export interface RankingQuery {
  period: Period;
  /** Today, if left out. */
  day?: string;
  league?: string;
}

export function parseRankingQuery(query: string): RankingQuery {
  const choices = new URLSearchParams(query);
  const day = choices.get("day") || undefined;
  const league = choices.get("league") || undefined;
  return { period: choices.get("period") === "weekly" ? "weekly" : "daily", day, league };
}

export const rankingPath = ({ period, day, league }: RankingQuery) =>
  withQuery("/rankings", { period: period === "daily" ? undefined : period, day, league });

/** The days that a ranking covers, and a day of each neighbour that has boards. */
export function spanOf(
  { period, day }: RankingQuery,
  { today, first_day }: Pick<Calendar, "today" | "first_day">,
) {
  const chosen = day ?? today;
  const first = period === "weekly" ? daysAfter(chosen, -weekdayOf(chosen)) : chosen;
  const last = period === "weekly" ? daysAfter(first, 6) : chosen;
  const within = (day: string) => clampDate(day, first_day, today);
  return {
    first,
    last,
    current: first <= today && today <= last,
    earlier: first > first_day ? within(daysAfter(first, -1)) : undefined,
    later: last < today ? within(daysAfter(last, 1)) : undefined,
  };
}
