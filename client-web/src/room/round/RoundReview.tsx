// The review of a round that is over, such as a board's replay.
// In a race the viewer chooses whose play to see.
import { useState } from "preact/hooks";
import type { PlayId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { RoomGame } from "../../multiplayer/room-game";
import { membersOf, ownSeat, type InRound } from "../../multiplayer/round";
import { entriesOf } from "./entries";

export function RoundReview({ session, round, game }: InRound & { game: RoomGame }) {
  const { title, racerLabel, Play } = game.review;
  const [wanted, setWanted] = useState<PlayId | undefined>(session.shownPlay.value);
  const racers = entriesOf(round, membersOf(session), ownSeat(session)).filter(({ play }) => play);
  const racer = racers.find(({ play }) => play === wanted) ?? racers[0];
  const play = round.play ?? racer?.play;
  if (play === undefined) return null;
  return (
    <section class="card replay" aria-label={t(title)}>
      <header>
        <h2>{t(title)}</h2>
        {racer && (
          <label class="field">
            <span class="unseen">{t(racerLabel)}</span>
            <select value={play} onChange={(event) => setWanted(event.currentTarget.value)}>
              {racers.map(({ play, label }) => (
                <option key={play} value={play}>
                  {label}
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
