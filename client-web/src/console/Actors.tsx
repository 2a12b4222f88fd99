// The table of loaded rooms and plays, in the server's order: worst first.
import type { ActorReport, Mode } from "../generated/wire";
import { hashOf } from "./address";
import { formatNumber, formatSpan } from "./format";
import { Badge, Table } from "./parts";
import { troubles } from "./trouble";

const MODES: Record<Mode, string> = { coop: "Co-op", race: "Race", split: "Split clues" };

export function Actors({ actors }: { actors: ActorReport[] }) {
  return (
    <Table
      label="Rooms and plays"
      columns={["Actor", "Trouble", "Node", "Game", "Mode"]}
      figures={["Members", "Age", "Taps a second", "Mailbox", "Latency"]}
    >
      {actors.map((actor) => (
        <Row key={`${actor.node}/${actor.play ?? actor.room ?? ""}`} actor={actor} />
      ))}
    </Table>
  );
}

function Row({ actor }: { actor: ActorReport }) {
  const { room, play, mode } = actor;
  const found = troubles(actor);
  return (
    <tr>
      <th scope="row">
        <a href={room ? hashOf("rooms", room, play ?? "") : hashOf("plays", play ?? "")}>
          {play ? "Play" : "Room"} <code>{play ?? room}</code>
        </a>
      </th>
      <td class="badges">
        {found.map((trouble) => (
          <Badge key={trouble} text={trouble} bad />
        ))}
        {found.length === 0 && <span class="quiet">None</span>}
      </td>
      <td>{actor.node}</td>
      <td>{actor.game === "mystery" ? "Mystery" : "Deduction"}</td>
      <td>{mode ? MODES[mode] : room ? `In ${room}` : "Solo"}</td>
      <td class="figure">{formatNumber(actor.members)}</td>
      <td class="figure">{formatSpan(actor.age_ms)}</td>
      <td class="figure">{formatNumber(actor.tap_rate)}</td>
      <td class="figure">{formatNumber(actor.mailbox)}</td>
      <td class="figure">{formatNumber(actor.latency_ms)} ms</td>
    </tr>
  );
}
