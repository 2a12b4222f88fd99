// The event log of a room or play, a page at a time.
import { useRef } from "preact/hooks";
import type { LogPage } from "../generated/wire";
import { useLoad } from "../ui/action";
import { api } from "./api";
import { LoadStatus } from "./feedback";
import { formatInstant } from "./format";
import { Table } from "./parts";

/**
 * Shows an event with its type first, if it has one.
 * Stored events are not part of the protocol, so no shape is assumed.
 */
function Event({ event }: { event: string }) {
  const parsed = JSON.parse(event) as Record<string, unknown> | null;
  const { type, ...rest } = parsed ?? {};
  if (typeof type !== "string") return <code>{event}</code>;
  return (
    <code>
      <strong>{type}</strong> {JSON.stringify(rest)}
    </code>
  );
}

export function EventLog({ log }: { log: string }) {
  const pages = useRef<LogPage[]>([]);
  // The last page of a live log grows, so it is read again and replaced.
  const load = useLoad(async () => {
    const full = pages.current.filter(({ next }) => next !== null);
    pages.current = [...full, await api.log(log, full.at(-1)?.next)];
    return pages.current;
  });
  const entries = load.result?.flatMap((page) => page.entries);
  return (
    <>
      {entries?.length === 0 && <p class="quiet">This log has no events.</p>}
      {entries && entries.length > 0 && (
        <Table label="Events" columns={["Seq", "Time", "Event"]}>
          {entries.map(({ seq, at, event }) => (
            <tr key={seq}>
              <th scope="row">{seq}</th>
              <td>{formatInstant(at)}</td>
              <td class="long">
                <Event event={event} />
              </td>
            </tr>
          ))}
        </Table>
      )}
      <LoadStatus load={load} what="the log" />
      {load.result && !load.error && (
        <div class="row">
          <button class="button" aria-busy={load.busy} onClick={load.run}>
            {load.result.at(-1)?.next ? "Show later events" : "Look for new events"}
          </button>
        </div>
      )}
    </>
  );
}
