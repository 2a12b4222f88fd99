// Players and finished games by day, as charts and as a table.
import type { DayActivity } from "../generated/wire";
import { api } from "./api";
import { Chart } from "./Chart";
import { LatestStatus } from "./feedback";
import { formatDay, formatNumber } from "./format";
import { Table } from "./parts";
import type { Axis } from "./plot";
import { useLive } from "./useLatest";

const EVERY_MS = 60_000;

export function DailyActivity() {
  const activity = useLive(api.activity, EVERY_MS);
  return (
    <section class="stack">
      <h2>The last 30 days</h2>
      <LatestStatus latest={activity} what="the last 30 days" />
      {activity.result && <Days days={activity.result.days} />}
    </section>
  );
}

function Days({ days }: { days: DayActivity[] }) {
  const samples = days.map((day, at) => ({ ...day, at }));
  const axis: Axis = {
    span: days.length - 1,
    gap: Infinity,
    startLabel: days[0] ? formatDay(days[0].day) : "",
    endLabel: "today",
    period: `${days.length} days`,
  };
  return (
    <>
      <div class="halves">
        <Chart
          title="Players by day"
          samples={samples}
          axis={axis}
          lines={[
            { measure: "players", unit: "today" },
            { measure: "returning", unit: "of them returning" },
          ]}
        />
        <Chart
          title="Finished games by day"
          samples={samples}
          axis={axis}
          lines={[{ measure: "games", unit: "today" }]}
        />
      </div>
      <details class="card">
        <summary>The same days as a table</summary>
        <Table label="Days, latest first" columns={["Day"]} figures={["Players", "Returning", "Games"]}>
          {[...days].reverse().map(({ day, players, returning, games }) => (
            <tr key={day}>
              <th scope="row">{formatDay(day)}</th>
              <td class="figure">{formatNumber(players)}</td>
              <td class="figure">{formatNumber(returning)}</td>
              <td class="figure">{formatNumber(games)}</td>
            </tr>
          ))}
        </Table>
      </details>
    </>
  );
}
