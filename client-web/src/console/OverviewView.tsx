// The dashboard: charts, nodes, and the loaded rooms and plays of the whole cluster.
import type { Overview } from "../generated/wire";
import { Actors } from "./Actors";
import { Chart } from "./Chart";
import { LoadingNote } from "./feedback";
import { formatNumber } from "./format";
import { Nodes } from "./Nodes";
import { Card, Title } from "./parts";
import { overview } from "./polling";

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
      <div class="charts">
        <Chart title="Moves" lines={[{ measure: "movesPerSecond", unit: "a second" }]} />
        <Chart title="From move to broadcast" lines={[{ measure: "latencyMs", unit: "ms on average" }]} />
        <Chart title="Sockets" lines={[{ measure: "sockets", unit: "open" }]} />
        <Chart
          title="Loaded"
          lines={[
            { measure: "rooms", unit: "rooms", one: "room" },
            { measure: "plays", unit: "plays", one: "play" },
          ]}
        />
      </div>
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
