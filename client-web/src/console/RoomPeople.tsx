// Who is in a room, or has been. Of a crowd, only the first are listed, and a filter finds the rest.
import { useSignal } from "@preact/signals";
import type { Presence, RoomFile } from "../generated/wire";
import { formatNumber } from "./format";
import { matching } from "./matching";
import { Badge, Card, Filter, Table } from "./parts";
import { headcount, peopleOf, ROLES, type Person } from "./people";
import { PlayerLink } from "./PlayerLink";

const LISTED = 100;
const FILTER_FROM = 10;
const PRESENCES: Record<Presence, string> = { here: "Here", away: "Away", gone: "Gone" };

export function RoomPeople({ file }: { file: RoomFile }) {
  const typed = useSignal("");
  const people = peopleOf(file);
  const found = matching(people, typed.value, ({ name }) => name);
  return (
    <Card title="People">
      {people.length === 0 && <p class="quiet">Nobody has joined this room.</p>}
      {people.length > 0 && file.state && <p>{headcount(file.state.members, file.state.live)}</p>}
      {people.length >= FILTER_FROM && <Filter label="Find by name" text={typed} />}
      {people.length > 0 && found.length === 0 && (
        <p class="quiet">Nobody here has that name. Try a part of it.</p>
      )}
      {found.length > 0 && (
        <Table label="People" columns={["Name", "Role", "Presence"]} figures={["Score"]}>
          {found.slice(0, LISTED).map((person) => (
            <Row key={person.seat} person={person} />
          ))}
        </Table>
      )}
      {found.length > LISTED && (
        <p class="quiet">
          The first {LISTED} of {formatNumber(found.length)}. Find any other by name.
        </p>
      )}
    </Card>
  );
}

function Row({ person: { name, player, hosts, member } }: { person: Person }) {
  return (
    <tr>
      <th scope="row" class="wraps">
        <PlayerLink id={player} name={name} /> {hosts && <Badge text="Host" />}
        {member?.muted && <Badge text="Muted" bad />}
        {player === null && <Badge text="Banned or deleted" bad />}
      </th>
      <td>{member ? ROLES[member.role] : "–"}</td>
      <td>{member?.presence ? PRESENCES[member.presence] : "–"}</td>
      <td class="figure">{member ? formatNumber(member.score) : "–"}</td>
    </tr>
  );
}
