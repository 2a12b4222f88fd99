// A room's latest round, and the progress of each of its plays.
import type { PlayState, RoundState, SeatFile } from "../generated/wire";
import { hashOf } from "./address";
import { capitalise, formatInstant, formatTime, isolate } from "./format";
import { Badge, Card, Table } from "./parts";

function phaseOf({ over, counting_down }: RoundState) {
  if (over) return "Over";
  return counting_down ? "Counting down" : "In progress";
}

function timingOf({ over, counting_down, starts_at, ends_at }: RoundState) {
  const start = `${counting_down ? "Starts" : "Started"} ${formatInstant(starts_at)}.`;
  if (over) return start;
  return `${start} ${ends_at === null ? "No time limit." : `Time is up at ${formatTime(ends_at)}.`}`;
}

export function RoomRound({ round, seats }: { round: RoundState | null; seats: SeatFile[] }) {
  if (!round)
    return (
      <Card title="Round">
        <p class="quiet">No round has been started.</p>
      </Card>
    );
  const names = new Map(seats.map(({ seat, name }) => [seat, name]));
  return (
    <Card title={`Round ${round.number}`}>
      <p>
        {capitalise(round.title)} <Badge text={phaseOf(round)} />
      </p>
      <p class="quiet">{timingOf(round)}</p>
      {round.plays.length > 0 && (
        <Table label="Plays of the round" columns={["Play", "Progress"]} figures={["Mistakes"]}>
          {round.plays.map((play) => (
            <Row key={play.play} play={play} names={names} />
          ))}
        </Table>
      )}
    </Card>
  );
}

function Row({
  play: { play, team, seats, progress },
  names,
}: {
  play: PlayState;
  names: Map<number, string>;
}) {
  const racers = seats.map((seat) => isolate(names.get(seat) ?? `Seat ${seat}`)).join(", ");
  return (
    <tr>
      <th scope="row" class="wraps">
        <a href={hashOf("plays", play)}>{team === null ? racers || "Everyone" : `Team ${team}`}</a>
        {team !== null && <span class="quiet"> {racers}</span>}
      </th>
      <td>
        {progress ? (
          <>
            <progress value={progress.done} max={progress.total} aria-hidden="true" /> {progress.done} of{" "}
            {progress.total}
            {progress.over && ", over"}
          </>
        ) : (
          <span class="quiet">Not known</span>
        )}
      </td>
      <td class="figure">{progress?.mistakes ?? "–"}</td>
    </tr>
  );
}
