// A racer's own board under the leaderboard, and a rival's board once their own is solved.
import { useEffect, useState } from "preact/hooks";
import type { Racer, Seat } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { GiveUp } from "../../../multiplayer/GiveUp";
import { RaceBars } from "../../../multiplayer/RaceBars";
import { nameAt, roundTitle, type InRound } from "../../../multiplayer/round";
import { timeLeft } from "../../../multiplayer/TimeLeft";
import { Themed } from "../../../shell/Themed";
import { Icon } from "../../../ui/Icon";
import { Loading } from "../../../ui/Loading";
import { useBefore, useSecondsUntil } from "../../../ui/useNow";
import { DeductionFeed } from "../state/feed";
import { playerTaps } from "../state/taps";
import { DeductionView, type RoundOptions } from "../view/DeductionView";
import { SQUARES_REVEALED } from "./race-progress";
import { SeenBy } from "./SeenBy";

export function RaceBoard({ session, round }: InRound) {
  const [watched, watch] = useState<Seat | undefined>(undefined);
  const feed = session.feedOf(DeductionFeed, session.shownPlay.value);
  const taps = playerTaps.value;
  const play = feed?.play.value;
  const locked = useBefore(feed?.lockedUntil ?? 0);
  if (!feed || !play || !taps) return <Loading message={t("play-loading")} />;

  const rival = round.racers.find(({ seat }) => seat === watched);
  const options: RoundOptions = {
    hints: false,
    barred: locked && <Lockout until={feed.lockedUntil} />,
    timer: timeLeft({ session, round }),
  };
  const meanwhile = (
    <>
      <p class="quiet">{t(play.outcome?.solved ? "race-solved" : "race-gave-up")}</p>
      <RaceBars
        session={session}
        round={round}
        progress={SQUARES_REVEALED}
        onWatch={play.outcome?.solved ? watch : undefined}
      />
    </>
  );
  const aboveClues = play.outcome ? (
    !play.outcome.solved && <div class="card">{meanwhile}</div>
  ) : (
    <RaceBars session={session} round={round} progress={SQUARES_REVEALED} brief>
      <GiveUp session={session} round={round} />
    </RaceBars>
  );
  return (
    <Themed theme={play.theme} states={play.states} inPage>
      {rival ? (
        <Rival
          key={rival.play}
          session={session}
          round={round}
          rival={rival}
          onBack={() => watch(undefined)}
        />
      ) : (
        <DeductionView
          play={play}
          feed={feed}
          taps={taps}
          occasion={roundTitle(round)}
          options={options}
          next={meanwhile}
          above={aboveClues}
          aside={<SeenBy session={session} seats={round.seen_by} />}
        />
      )}
    </Themed>
  );
}

function Lockout({ until }: { until: number }) {
  const seconds = useSecondsUntil(until);
  return (
    <span class="lockout" role="timer">
      <Icon name="lock" />
      {t("race-locked", { seconds })}
    </span>
  );
}

function Rival({ session, round, rival, onBack }: InRound & { rival: Racer; onBack: () => void }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => session.watch(rival.play, () => setRefused(true)), []);
  const feed = session.feedOf(DeductionFeed, rival.play);
  const taps = playerTaps.value;
  const play = feed?.play.value;
  const player = nameAt(session, rival.seat);
  const back = (
    <button class="button slim" onClick={onBack}>
      {t("race-back")}
    </button>
  );
  if (refused || !feed || !play || !taps) {
    return (
      <section class="card narrow">
        <p role="status">{t(refused ? "race-unwatchable" : "play-loading")}</p>
        {back}
      </section>
    );
  }
  return (
    <DeductionView
      play={play}
      feed={feed}
      taps={taps}
      occasion={t("race-rival", { player })}
      above={
        <>
          {play.outcome?.solved === false && (
            <p class="card" role="status">
              {t("race-rival-out", { player })}
            </p>
          )}
          {back}
        </>
      }
      options={{
        hints: false,
        silent: true,
        barred: t("race-watching", { player }),
        timer: timeLeft({ session, round }),
      }}
    />
  );
}
