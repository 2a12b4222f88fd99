// The table of loaded rooms and plays, in the server's order.
import type { ActorReport, Game, Mode } from "../generated/wire";
import { hashOf } from "./address";
import { formatNumber, formatSpan } from "./format";
import { Badge, Table } from "./parts";
import { troubles } from "./trouble";

export const GAMES: Record<Game, string> = { deduction: "Deduction", mystery: "Mystery" };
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

function modeOf({ mode, room }: ActorReport) {
  if (mode) return MODES[mode];
  return room ? <a href={hashOf("rooms", room)}>In {room}</a> : "Solo";
}

function Row({ actor }: { actor: ActorReport }) {
  const { room, play } = actor;
  const found = troubles(actor);
  return (
    <tr>
      <th scope="row">
        <a href={play ? hashOf("plays", play) : hashOf("rooms", room ?? "")}>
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
      <td>{GAMES[actor.game]}</td>
      <td>{modeOf(actor)}</td>
      <td class="figure">{formatNumber(actor.members)}</td>
      <td class="figure">{formatSpan(actor.age_ms)}</td>
      <td class="figure">{formatNumber(actor.tap_rate)}</td>
      <td class="figure">{formatNumber(actor.mailbox)}</td>
      <td class="figure">{formatNumber(actor.latency_ms)} ms</td>
    </tr>
  );
}
