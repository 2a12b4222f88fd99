// The projector view: a full-screen show of the room, to be read from the back of a class.
import "./projector.css";
import { useMemo, useState } from "preact/hooks";
import type { Member, RoomSnapshot } from "../../generated/wire";
import type { InRoom } from "../../multiplayer/room-session";
import { isRace } from "../../multiplayer/round";
import { memberAt } from "../../play/members";
import { RoundView } from "../round/RoundView";
import { Controls } from "./Controls";
import { Countdown } from "./Countdown";
import { JoinCorner } from "./Joining";
import { Result } from "./Result";
import { Track } from "./Track";
import { Waiting } from "./Waiting";

/** Whether the host has set up a match or other teams since the round ended, which the room now needs to see. */
function useIsSetUpAnew(room: RoomSnapshot): boolean {
  const atEnd = useMemo(() => room, [room.round?.number, room.round?.over]);
  if (room.match?.played === 0 && !room.match.over) return true;
  if (room.teams === undefined) return false;
  const hasMoved = ({ seat, team }: Member) => team && team !== (memberAt(atEnd.members, seat)?.team ?? team);
  return room.teams !== atEnd.teams || room.members.some(hasMoved);
}

export function Projector(props: InRoom) {
  const { room } = props;
  const { round } = room;
  const isNew = useIsSetUpAnew(room);
  // The viewer's choice between the result and the players lasts until the room moves on.
  const moment = `${round?.number} ${isNew}`;
  const [flippedAt, setFlippedAt] = useState<string>();
  const showsPlayers = !round || (round.over && isNew !== (flippedAt === moment));

  function stage() {
    if (!round || showsPlayers) return <Waiting {...props} />;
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
        {!showsPlayers && <JoinCorner room={room} />}
        <Controls
          {...props}
          showsPlayers={showsPlayers}
          flip={() => setFlippedAt(flippedAt === moment ? undefined : moment)}
        />
      </footer>
    </div>
  );
}
