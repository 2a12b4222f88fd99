// A room before its first round and between rounds.
import { MysteryRules } from "../../games/mystery/load";
import type { InRoom } from "../../multiplayer/members";
import { Recap } from "../round/Recap";
import { HostSettings } from "./HostSettings";
import { Invitation } from "./Invitation";
import { JoinRequests } from "./JoinRequests";
import { NextRound } from "./NextRound";
import { OwnSeat } from "./OwnSeat";
import { Roster } from "./Roster";

export function Lobby(props: InRoom) {
  const { session, room } = props;
  const roster = (
    <section class="card">
      <Roster {...props} />
    </section>
  );
  if (room.round) {
    return (
      <Recap key={room.round.number} session={session}>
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
        {room.game === "mystery" && <MysteryRules />}
        <HostSettings {...props} />
        <OwnSeat {...props} />
      </div>
    </div>
  );
}
