// A race of players or teams: the countdown, then one's own play, or the lanes alone for someone who has none.
import { tForGame } from "../../multiplayer/game-messages";
import { RaceBars } from "../../multiplayer/RaceBars";
import type { RoomGame } from "../../multiplayer/room-game";
import type { InRoom } from "../../multiplayer/room-session";
import { participationOf, titleOf, type InRound } from "../../multiplayer/round";
import { timeLeft } from "../../multiplayer/TimeLeft";
import { ClassOverview } from "../class/ClassOverview";
import { Countdown } from "./Countdown";

export function Race({ session, room, round, game }: InRoom & InRound & { game: RoomGame }) {
  if (round.starts_in_ms !== null) {
    return (
      <Countdown session={session} round={round} until={session.snapshotAt.value + round.starts_in_ms} />
    );
  }
  const participation = participationOf({ session, round });
  const play = session.shownPlay.value;
  const isInIt =
    participation === "playing" || (participation === "gave-up" && !!play && session.feeds.value.has(play));
  if (play && isInIt) return <game.Round session={session} round={round} />;
  return (
    <section class="grandstand" tabIndex={0}>
      <header>
        <h1>{titleOf({ session, round })}</h1>
        {timeLeft({ session, round })}
      </header>
      <ClassOverview session={session} room={room} />
      <p class="quiet">
        {tForGame(session, participation === "playing" ? "race-no-lane" : "race-bars-only")}
      </p>
      <RaceBars session={session} round={round} progress={game.raceProgress} />
    </section>
  );
}
