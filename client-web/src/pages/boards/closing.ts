// A link closes as its last day ends, in the owner's time zone.
import type { LinkSummary } from "../../generated/wire";

export function endOf(day: string): number {
  const midnight = new Date(`${day}T00:00`);
  return midnight.setDate(midnight.getDate() + 1);
}

/** The last instant at which a link is open, if it ever closes. */
export const lastOpen = ({ closes_at }: LinkSummary) =>
  closes_at === null ? undefined : new Date(closes_at - 1);

/** The local day of `time`, as a date field writes it. */
export const dayOf = (time: Date) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
