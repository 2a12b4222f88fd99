// The review of a round that is over, such as a board's replay.
// In a race the viewer chooses whose play to see.
import { useState } from "preact/hooks";
import { t } from "../../i18n/locale";
import type { RoomGame } from "../../multiplayer/room-game";
import { membersOf, ownSeat, type InRound } from "../../multiplayer/round";
import { memberAt } from "../../play/members";

export function RoundReview({ session, round, game }: InRound & { game: RoomGame }) {
  const members = membersOf(session);
  const { title, racerLabel, Play } = game.review;
  const [wanted, setWanted] = useState(ownSeat(session));
  const racers = round.placings.flatMap(({ seat }) => round.racers.filter((racer) => racer.seat === seat));
  const racer = racers.find(({ seat }) => seat === wanted) ?? racers[0];
  const play = round.play ?? racer?.play;
  if (play === undefined) return null;
  return (
    <section class="card replay" aria-label={t(title)}>
      <header>
        <h2>{t(title)}</h2>
        {racer && (
          <label class="field">
            <span class="unseen">{t(racerLabel)}</span>
            <select value={racer.seat} onChange={(event) => setWanted(Number(event.currentTarget.value))}>
              {racers.map(({ seat }) => (
                <option key={seat} value={seat}>
                  {memberAt(members, seat)?.name}
                </option>
              ))}
            </select>
          </label>
        )}
      </header>
      <Play key={play} session={session} round={round} play={play} />
    </section>
  );
}
