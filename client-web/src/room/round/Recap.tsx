// What follows a round: its result, the match's table or finale, and the review of its plays.
import "./recap.css";
import type { ComponentChildren } from "preact";
import { ROOM_GAMES } from "../../games/room-registry";
import type { InRoom } from "../../multiplayer/room-session";
import { Finale } from "../match/Finale";
import { MatchTable } from "../match/MatchTable";
import { RoundResult } from "./RoundResult";
import { RoundReview } from "./RoundReview";

/** `children` are shown between the result and the review. */
export function Recap({ session, room, children }: InRoom & { children?: ComponentChildren }) {
  const { round } = room;
  if (!round) return null;
  const game = ROOM_GAMES[room.game];
  // A match that has only just been chosen has nothing to do with the round before it.
  const match = room.match?.played ? room.match : undefined;
  const result = <RoundResult session={session} round={round} game={game} leading={!match?.over} />;
  return (
    <div class="recap" key={round.number}>
      <div class="stack">
        {match?.over ? <Finale session={session} room={room} match={match} /> : result}
        {match && <MatchTable session={session} room={room} match={match} />}
        {children}
      </div>
      <div class="stack">
        {match?.over && result}
        <RoundReview session={session} round={round} game={game} />
      </div>
    </div>
  );
}
