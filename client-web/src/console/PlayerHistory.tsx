// The tables of a player's latest rooms and solo results.
import type { PastPlay, PlayerRoom } from "../generated/wire";
import { GAMES } from "./Actors";
import { hashOf } from "./address";
import { formatBoard, formatInstant } from "./format";
import { Badge, Card, Table } from "./parts";
import { describeOrigin, describeOutcome } from "./results";

export function PlayerRooms({ rooms }: { rooms: PlayerRoom[] }) {
  return (
    <Card title="Latest rooms">
      {rooms.length === 0 ? (
        <p class="quiet">They are in no room that is still stored.</p>
      ) : (
        <Table label="Their rooms" columns={["Room", "Their name there", "State", "Last in use"]}>
          {rooms.map(({ room, name, seen_at, has_left, closed }) => (
            <tr key={room}>
              <th scope="row">
                <a href={hashOf("rooms", room)}>{room}</a>
              </th>
              <td class="long">
                <bdi>{name}</bdi>
              </td>
              <td>
                {has_left ? "Has left" : "Member"} {closed && <Badge text="Closed" bad />}
              </td>
              <td>{formatInstant(seen_at)}</td>
            </tr>
          ))}
        </Table>
      )}
    </Card>
  );
}

export function PlayerResults({ plays }: { plays: PastPlay[] }) {
  return (
    <Card title="Latest results">
      {plays.length === 0 ? (
        <p class="quiet">They have not played alone. A room’s page has its rounds.</p>
      ) : (
        <Table label="Their results" columns={["Play", "Game", "Result", "Started"]}>
          {plays.map(({ play, game, origin, size, level, outcome, ranked, expired, started_at }) => (
            <tr key={play}>
              <th scope="row">
                {expired ? (
                  describeOrigin(origin)
                ) : (
                  <a href={hashOf("plays", play)}>{describeOrigin(origin)}</a>
                )}
              </th>
              <td>{size && level ? formatBoard(size, level) : GAMES[game]}</td>
              <td class="long">
                {describeOutcome(outcome)} {ranked && <Badge text="Ranked" />}
              </td>
              <td>{formatInstant(started_at)}</td>
            </tr>
          ))}
        </Table>
      )}
    </Card>
  );
}
