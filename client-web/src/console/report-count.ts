// The number of open reports, which the menu shows.
import { signal } from "@preact/signals";
import { api } from "./api";
import { singleFlight } from "./single-flight";

/** Undefined while it is not known. */
export const openReports = signal<number>();

export const reportCount = singleFlight(async () => {
  const count = await api.reportCount().catch(() => undefined);
  openReports.value = count?.open;
});
