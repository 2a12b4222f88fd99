// A race: the countdown, one's own board under the bars, and a rival's once one's own is solved.
import { useEffect, useState } from "preact/hooks";
import { client } from "../../api/client";
import { DeductionFeed } from "../../games/deduction/state/feed";
import { DeductionView, type RoundOptions } from "../../games/deduction/view/DeductionView";
import { MysteryRound } from "../../games/mystery/load";
import type { Racer, Seat } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { isMystery, tForGame } from "../../multiplayer/game-messages";
import { GiveUp } from "../../multiplayer/GiveUp";
import { RaceBars } from "../../multiplayer/RaceBars";
import { nameAt, participationOf, type InRound } from "../../multiplayer/round";
import { timeLeft } from "../../multiplayer/TimeLeft";
import { Themed } from "../../shell/Themed";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { useBefore, useNow } from "../../ui/useNow";

const secondsTo = (time: number, now: number) => Math.max(1, Math.ceil((time - now) / 1000));

export function Race({ session, round }: InRound) {
  const [watched, watch] = useState<Seat | undefined>(undefined);
  const [feed, taps] = [session.feed.value, client.value?.taps];
  const play = feed?.play.value;
  const locked = useBefore(feed?.lockedUntil ?? 0);
  const participation = participationOf({ session, round });
  const title = t("round-heading", { number: round.number, mode: round.mode });

  if (round.starts_in_ms !== null) {
    return (
      <RaceCountdown
        title={title}
        rules={tForGame(session, "race-rules")}
        until={session.snapshotAt.value + round.starts_in_ms}
      />
    );
  }
  if (participation === "watching" || (!play && !session.mystery.value && participation === "gave-up")) {
    return (
      <section class="grandstand">
        <header>
          <h1>{title}</h1>
          {timeLeft({ session, round })}
        </header>
        <p class="quiet">{tForGame(session, "race-bars-only")}</p>
        <RaceBars session={session} round={round} />
      </section>
    );
  }
  if (isMystery(session)) return <MysteryRound session={session} round={round} />;
  if (!feed || !play || !taps) return <Loading message={t("play-loading")} />;

  const rival = round.racers.find(({ seat }) => seat === watched);
  const options: RoundOptions = {
    hints: false,
    barred: locked && <Lockout until={feed.lockedUntil} />,
    timer: timeLeft({ session, round }),
    actions: !play.outcome && <GiveUp session={session} round={round} />,
  };
  const meanwhile = (
    <>
      <p class="quiet">{t(play.outcome?.solved ? "race-solved" : "race-gave-up")}</p>
      <RaceBars session={session} round={round} onWatch={play.outcome?.solved ? watch : undefined} />
    </>
  );
  return (
    <Themed theme={play.theme} inPage>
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
          {...{ play, feed, taps, title, options }}
          next={meanwhile}
          above={
            play.outcome ? (
              !play.outcome.solved && <div class="card">{meanwhile}</div>
            ) : (
              <RaceBars session={session} round={round} brief />
            )
          }
        />
      )}
    </Themed>
  );
}

function RaceCountdown({ title, rules, until }: { title: string; rules: string; until: number }) {
  const seconds = secondsTo(until, useNow());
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

function Lockout({ until }: { until: number }) {
  return (
    <span class="lockout" role="timer">
      <Icon name="lock" />
      {t("race-locked", { seconds: secondsTo(until, useNow()) })}
    </span>
  );
}

function Rival({ session, round, rival, onBack }: InRound & { rival: Racer; onBack: () => void }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => session.watch(rival.play, () => setRefused(true)), []);
  const [feed, taps] = [session.feedOf(DeductionFeed, rival.play), client.value?.taps];
  const play = feed?.play.value;
  const player = nameAt(session, rival.seat);
  const back = (
    <button class="button" onClick={onBack}>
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
      {...{ play, feed, taps }}
      title={t("race-rival", { player })}
      above={back}
      options={{
        hints: false,
        silent: true,
        barred: t("race-watching", { player }),
        timer: timeLeft({ session, round }),
      }}
    />
  );
}
