// A room before its first round and between rounds.
import { ROOM_GAMES } from "../../games/room-registry";
import type { InRoom } from "../../multiplayer/room-session";
import { Recap } from "../round/Recap";
import { HostSettings } from "./HostSettings";
import { Invitation } from "./Invitation";
import { JoinRequests } from "./JoinRequests";
import { NextRound } from "./NextRound";
import { OwnSeat } from "./OwnSeat";
import { Roster } from "./Roster";

export function Lobby(props: InRoom) {
  const { session, room } = props;
  const { LobbyRules } = ROOM_GAMES[room.game];
  const roster = (
    <section class="card">
      <Roster {...props} />
    </section>
  );
  if (room.round) {
    return (
      <Recap key={room.round.number} session={session} room={room}>
        <JoinRequests {...props} />
        <NextRound {...props} />
        {roster}
        {session.spectate && <OwnSeat {...props} />}
      </Recap>
    );
  }
  return (
    <div class="lobby">
      <div class="stack">
        <JoinRequests {...props} />
        <Invitation room={room} leading />
        {roster}
      </div>
      <div class="stack">
        <NextRound {...props} />
        {LobbyRules && <LobbyRules />}
        <HostSettings {...props} />
        <OwnSeat {...props} />
      </div>
    </div>
  );
}
