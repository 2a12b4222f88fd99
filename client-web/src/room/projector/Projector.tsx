// The projector view: a full-screen show of the room, to be read from the back of a class.
import "./projector.css";
import { useState } from "preact/hooks";
import type { RoomSnapshot } from "../../generated/wire";
import type { InRoom } from "../../multiplayer/room-session";
import { isRace } from "../../multiplayer/round";
import { RoundView } from "../round/RoundView";
import { Controls } from "./Controls";
import { Countdown } from "./Countdown";
import { JoinCorner } from "./Joining";
import { Result } from "./Result";
import { Track } from "./Track";
import { Waiting } from "./Waiting";

/** Whether the host has set up a match or other teams since the last round, which the room now needs to see. */
function isSetUpAnew({ round, match, teams, members }: RoomSnapshot): boolean {
  if (match?.played === 0 && !match.over) return true;
  if (teams === undefined) return false;
  const teamsThen = new Map(round?.placings.map(({ seat, team }) => [seat, team]));
  const hasMoved = members.some(({ seat, team }) => team && (teamsThen.get(seat) ?? team) !== team);
  return hasMoved || teams !== round?.teams?.length;
}

export function Projector(props: InRoom) {
  const { room } = props;
  const { round } = room;
  const isNew = isSetUpAnew(room);
  // The viewer's choice between the result and the players lasts until the room moves on.
  const moment = `${round?.number} ${isNew}`;
  const [flippedAt, setFlippedAt] = useState<string>();
  const showsPlayers = isNew !== (flippedAt === moment);

  function stage() {
    if (!round || (round.over && showsPlayers)) return <Waiting {...props} />;
    if (round.over) return <Result key={round.number} {...props} round={round} />;
    if (round.starts_in_ms !== null) return <Countdown {...props} round={round} />;
    if (isRace(round)) return <Track key={round.number} {...props} round={round} />;
    return (
      <div class="stage shared-stage" data-top-five={room.settings.top_five || undefined}>
        <RoundView key={round.number} {...props} projector />
      </div>
    );
  }
  return (
    <div class="projection">
      {stage()}
      <footer class="stage-foot">
        {round && !(round.over && showsPlayers) && <JoinCorner room={room} />}
        <Controls
          {...props}
          showsPlayers={showsPlayers}
          flip={() => setFlippedAt(flippedAt === moment ? undefined : moment)}
        />
      </footer>
    </div>
  );
}
