// The replay of a round that is over, or in Mystery its guesses. In a race there is one for each racer to choose from.
import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/http";
import { Playback } from "../../games/deduction/replay/Playback";
import { memberAt } from "../../games/deduction/state/participants";
import { MysteryReview } from "../../games/mystery/load";
import type { Member, PlayId, Replay } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { isMystery } from "../../multiplayer/game-messages";
import { membersOf, ownSeat, type InRound } from "../../multiplayer/round";
import { Themed } from "../../shell/Themed";
import { Loading } from "../../ui/Loading";

export function RoundReview({ session, round }: InRound) {
  const [members, mystery] = [membersOf(session), isMystery(session)];
  const title = mystery ? "mystery-review" : "replay";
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
            <span class="unseen">{t(mystery ? "mystery-review.whose" : "replay-whose")}</span>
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
      {mystery ? (
        <MysteryReview key={play} session={session} round={round} id={play} />
      ) : (
        <Fetched key={play} play={play} members={members} />
      )}
    </section>
  );
}

function Fetched({ play, members }: { play: PlayId; members: readonly Member[] }) {
  const [replay, setReplay] = useState<Replay | "failed" | undefined>(undefined);
  function load() {
    setReplay(undefined);
    api.replay(play).then(setReplay, () => setReplay("failed"));
  }
  useEffect(load, []);

  if (replay === undefined) return <Loading message={t("replay-loading")} />;
  if (replay === "failed") {
    return (
      <>
        <p class="failure" role="alert">
          {t("replay-failed")}
        </p>
        <button class="button" onClick={load}>
          {t("try-again")}
        </button>
      </>
    );
  }
  return (
    <Themed theme={replay.theme} inPage>
      <Playback play={play} replay={replay} members={members} />
    </Themed>
  );
}
