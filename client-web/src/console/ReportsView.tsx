// The queue of reports. The list changes only when asked to, so that no button moves from under the pointer.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { PlayerSummary, Report } from "../generated/wire";
import { usePages } from "../ui/usePages";
import { address, hashOf } from "./address";
import { api } from "./api";
import { MorePages } from "./MorePages";
import { Title } from "./parts";
import { queryOf } from "./query";
import { countArrivals } from "./queue";
import { reportCount } from "./report-count";
import { ReportCard } from "./ReportCard";
import { useLive } from "./useLatest";

const ARRIVALS_EVERY_MS = 5000;

export function ReportsView() {
  const resolved = address.value.query.get("resolved") === "true";
  const reloads = useSignal(0);
  const arrivals = useSignal(0);
  function reload() {
    reloads.value++;
    void reportCount.refresh();
  }
  return (
    <div class="stack reports">
      <Title text="Reports" />
      <div class="row spread">
        <nav aria-label="Reports">
          <a href={hashOf("reports")} aria-current={!resolved}>
            Open
          </a>
          <a href={hashOf("reports") + queryOf({ resolved: true })} aria-current={resolved}>
            Resolved
          </a>
        </nav>
        <button class={arrivals.value > 0 ? "button slim primary" : "button slim"} onClick={reload}>
          {arrivals.value > 0 ? `Show ${arrivals.value} new` : "Refresh"}
        </button>
      </div>
      <Queue
        key={`${String(resolved)}/${reloads.value}`}
        resolved={resolved}
        onArrivals={(count, isEmpty) => (count > 0 && isEmpty ? reload() : (arrivals.value = count))}
      />
    </div>
  );
}

interface QueueProps {
  resolved: boolean;
  /** Told how many reports have come since the list was loaded. */
  onArrivals: (count: number, isEmpty: boolean) => void;
}

function Queue({ resolved, onArrivals }: QueueProps) {
  const list = usePages((after) => api.reports(resolved, after));
  const loaded = list.pages.flatMap((page) => page.reports);
  const latest = useLive(() => api.reports(resolved), ARRIVALS_EVERY_MS);
  const arrivals = list.pages.length > 0 ? countArrivals(loaded, latest.result?.reports ?? []) : 0;
  useEffect(() => onArrivals(arrivals, loaded.length === 0), [arrivals]);

  /** What has been done here since the list was loaded, by the id of the player or the report. */
  const players = useSignal<Record<string, Partial<PlayerSummary>>>({});
  const resolutions = useSignal<Record<string, boolean>>({});
  const current = (report: Report): Report => ({
    ...report,
    resolved: resolutions.value[report.id] ?? report.resolved,
    player: { ...report.player, ...players.value[report.player.id] },
  });
  function changePlayer(id: string, change: Partial<PlayerSummary>) {
    players.value = { ...players.value, [id]: { ...players.value[id], ...change } };
  }

  return (
    <>
      {list.pages.length > 0 && loaded.length === 0 && (
        <p class="card quiet">
          {resolved
            ? "No resolved reports. One that you resolve stays here until it expires."
            : "No open reports. When a player reports a name, a line of chat or a board, it appears here."}
        </p>
      )}
      {loaded.map((report) => (
        <ReportCard
          key={report.id}
          report={current(report)}
          onPlayerChange={(change) => changePlayer(report.player.id, change)}
          onResolution={(now) => (resolutions.value = { ...resolutions.value, [report.id]: now })}
        />
      ))}
      <MorePages list={list} what="reports" />
    </>
  );
}
