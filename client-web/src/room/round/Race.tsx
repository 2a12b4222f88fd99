// A race: the countdown, then the racer's own play, or the leaderboard alone for someone who has no play.
import { tForGame } from "../../multiplayer/game-messages";
import { RaceBars } from "../../multiplayer/RaceBars";
import type { RoomGame } from "../../multiplayer/room-game";
import { participationOf, roundTitle, type InRound } from "../../multiplayer/round";
import { timeLeft } from "../../multiplayer/TimeLeft";
import { useSecondsUntil } from "../../ui/useNow";

export function Race({ session, round, game }: InRound & { game: RoomGame }) {
  const participation = participationOf({ session, round });
  const title = roundTitle(round);
  if (round.starts_in_ms !== null) {
    const until = session.snapshotAt.value + round.starts_in_ms;
    return <RaceCountdown title={title} rules={tForGame(session, "race-rules")} until={until} />;
  }

  const play = session.shownPlay.value;
  const hasPlay = play !== undefined && session.feeds.value.has(play);
  if (participation === "watching" || (participation === "gave-up" && !hasPlay)) {
    return (
      <section class="grandstand">
        <header>
          <h1>{title}</h1>
          {timeLeft({ session, round })}
        </header>
        <p class="quiet">{tForGame(session, "race-bars-only")}</p>
        <RaceBars session={session} round={round} progress={game.raceProgress} />
      </section>
    );
  }
  return <game.RaceRound session={session} round={round} />;
}

function RaceCountdown({ title, rules, until }: { title: string; rules: string; until: number }) {
  const seconds = useSecondsUntil(until);
  return (
    <section class="countdown">
      <h1>{title}</h1>
      <p class="countdown-number" role="timer" aria-live="assertive">
        <span key={seconds}>{seconds}</span>
      </p>
      <p>{rules}</p>
    </section>
  );
}
