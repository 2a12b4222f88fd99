// Compares the reports on screen with the server's latest page.
import type { Report } from "../generated/wire";

type Dated = Pick<Report, "id" | "made_at">;

/**
 * How many of `latest` are new. Both lists are latest first.
 * An older report that moves up from the second page, as others are resolved, is not new.
 */
export function countArrivals(shown: readonly Dated[], latest: readonly Dated[]): number {
  const newest = shown[0]?.made_at ?? -Infinity;
  return latest.filter(({ id, made_at }) => made_at >= newest && !shown.some((one) => one.id === id)).length;
}
