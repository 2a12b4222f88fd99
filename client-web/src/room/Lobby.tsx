// A room before its first round and between rounds.
import { MysteryRules } from "../mystery/lazily";
import { Recap } from "../round/Recap";
import type { InRoom } from "./company";
import { Door } from "./Door";
import { Invitation } from "./Invitation";
import { NextRound } from "./NextRound";
import { Place } from "./Place";
import { Roster } from "./Roster";
import { Switches } from "./Switches";

export function Lobby(props: InRoom) {
  const { visit, room } = props;
  const roster = (
    <section class="card">
      <Roster {...props} />
    </section>
  );
  if (room.round) {
    return (
      <Recap key={room.round.number} visit={visit}>
        <Door {...props} />
        <NextRound {...props} />
        {roster}
        {visit.spectate && <Place {...props} />}
      </Recap>
    );
  }
  return (
    <div class="lobby">
      <div class="stack">
        <Door {...props} />
        <Invitation room={room} leading />
        {roster}
      </div>
      <div class="stack">
        <NextRound {...props} />
        {room.game === "mystery" && <MysteryRules />}
        <Switches {...props} />
        <Place {...props} />
      </div>
    </div>
  );
}
