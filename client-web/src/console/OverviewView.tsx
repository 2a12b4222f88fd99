// The dashboard: backups, charts, nodes, and the loaded rooms and plays of the whole cluster.
import type { Overview } from "../generated/wire";
import { Actors } from "./Actors";
import { Backups } from "./Backups";
import { Chart } from "./Chart";
import { DailyActivity } from "./DailyActivity";
import { LoadingNote } from "./feedback";
import { formatNumber } from "./format";
import { Nodes } from "./Nodes";
import { Card, Title } from "./parts";
import { overview, samples } from "./polling";

export function OverviewView() {
  return (
    <>
      <Title text="Overview" />
      {overview.value ? <Live overview={overview.value} /> : <LoadingNote what="the overview" />}
    </>
  );
}

function Live({ overview }: { overview: Overview }) {
  const { actors, nodes } = overview;
  const loaded = nodes.reduce((total, { rooms, plays }) => total + rooms + plays, 0);
  return (
    <>
      <Backups nodes={nodes} />
      <div class="charts">
        <Chart
          title="Moves"
          samples={samples.value}
          lines={[{ measure: "movesPerSecond", unit: "a second" }]}
        />
        <Chart
          title="From move to broadcast"
          samples={samples.value}
          lines={[{ measure: "latencyMs", unit: "ms on average" }]}
        />
        <Chart title="Sockets" samples={samples.value} lines={[{ measure: "sockets", unit: "open" }]} />
        <Chart
          title="Loaded"
          samples={samples.value}
          lines={[
            { measure: "rooms", unit: "rooms", one: "room" },
            { measure: "plays", unit: "plays", one: "play" },
          ]}
        />
      </div>
      <DailyActivity />
      <Card title="Nodes">
        <Nodes overview={overview} />
      </Card>
      <Card title="Rooms and plays">
        {actors.length === 0 ? (
          <p class="quiet">Nothing is loaded. A room or play appears here when someone opens it.</p>
        ) : (
          <>
            <p class="quiet">
              {loaded > actors.length
                ? `The worst ${formatNumber(actors.length)} of ${formatNumber(loaded)}. Find any other under Rooms.`
                : "Worst first."}
            </p>
            <Actors actors={actors} />
          </>
        )}
      </Card>
    </>
  );
}
