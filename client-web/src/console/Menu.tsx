// The links to the console's views, with the number of open reports.
import { usePolling } from "../ui/usePolling";
import { hashOf } from "./address";
import { formatNumber } from "./format";
import { openReports, reportCount } from "./report-count";

const COUNT_EVERY_MS = 5000;

const VIEWS = {
  "": "Overview",
  reports: "Reports",
  players: "Players",
  rooms: "Rooms",
  switches: "Switches",
  actions: "Actions",
};

export function Menu({ section }: { section: string }) {
  usePolling(reportCount.poll, COUNT_EVERY_MS);
  const open = openReports.value ?? 0;
  return (
    <nav aria-label="Views">
      {Object.entries(VIEWS).map(([to, name]) => (
        <a key={to} href={hashOf(to)} aria-current={to === section ? "page" : undefined}>
          {name}
          {to === "reports" && open > 0 && (
            <>
              {" "}
              <span class="badge bad">
                {formatNumber(open)}
                <span class="unseen"> open</span>
              </span>
            </>
          )}
        </a>
      ))}
    </nav>
  );
}
