// Which ranking is wanted, as the address says it, and the ones before and after it.
import { withQuery, type Period } from "../../api/http";
import type { Calendar } from "../../generated/wire";
import { daysAfter, weekdayOf } from "../../i18n/dates";

export interface RankingQuery {
  period: Period;
  /** Today, if left out. */
  day?: string;
  league?: string;
}

export function parseRankingQuery(query: string): RankingQuery {
  const choices = new URLSearchParams(query);
  const [day, league] = ["day", "league"].map((name) => choices.get(name) || undefined);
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
  const within = (day: string) => (day > today ? today : day < first_day ? first_day : day);
  return {
    first,
    last,
    current: first <= today && today <= last,
    earlier: first > first_day ? within(daysAfter(first, -1)) : undefined,
    later: last < today ? within(daysAfter(last, 1)) : undefined,
  };
}
