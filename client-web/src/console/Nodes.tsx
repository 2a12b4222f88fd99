// The table of nodes, with those that did not answer on top.
import type { Overview } from "../generated/wire";
import { formatNumber, formatSpan } from "./format";
import { Badge, Table } from "./parts";

const FIGURES = ["Up for", "Sockets", "Rooms", "Plays", "Moves"];

export function Nodes({ overview }: { overview: Overview }) {
  return (
    <Table label="Nodes" columns={["Node", "State", "Version"]} figures={FIGURES}>
      {overview.silent_nodes.map((node) => (
        <tr key={node}>
          <th scope="row">{node}</th>
          <td>
            <Badge text="Silent" bad />
          </td>
          <td class="quiet" colSpan={FIGURES.length + 1}>
            It holds a lease but did not answer. If it stays away, other nodes take its rooms.
          </td>
        </tr>
      ))}
      {overview.nodes.map(({ node, draining, version, uptime_ms, sockets, rooms, plays, moves }) => (
        <tr key={node}>
          <th scope="row">{node}</th>
          <td>
            <Badge text={draining ? "Draining" : "Serving"} bad={draining} />
          </td>
          <td>{version}</td>
          <td class="figure">{formatSpan(uptime_ms)}</td>
          {[sockets, rooms, plays, moves].map((count, column) => (
            <td key={column} class="figure">
              {formatNumber(count)}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
