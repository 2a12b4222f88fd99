// A race: the countdown, one's own board under the bars, and a rival's once one's own is solved.
import { useEffect, useState } from "preact/hooks";
import { client } from "../api/client";
import type { Racer, Seat } from "../generated/wire";
import { t } from "../i18n/locale";
import { MysteryRound } from "../mystery/lazily";
import { Feed } from "../play/feed";
import { Table, type Terms } from "../play/Table";
import { isMystery, tIn } from "../room/game";
import { Themed } from "../shell/Themed";
import { Icon } from "../ui/Icon";
import { Loading } from "../ui/Loading";
import { useBefore, useNow } from "../ui/useNow";
import { Bars } from "./Bars";
import { GiveUp } from "./GiveUp";
import { nameAt, partOf, type InRound } from "./part";
import { timeLeft } from "./TimeLeft";

const secondsTo = (time: number, now: number) => Math.max(1, Math.ceil((time - now) / 1000));

export function Race({ visit, round }: InRound) {
  const [watched, watch] = useState<Seat | undefined>(undefined);
  const [feed, taps] = [visit.feed.value, client.value?.taps];
  const play = feed?.play.value;
  const locked = useBefore(feed?.lockedUntil ?? 0);
  const part = partOf({ visit, round });
  const title = t("round-heading", { number: round.number, mode: round.mode });

  if (round.starts_in_ms !== null) {
    return (
      <Countdown
        title={title}
        rules={tIn(visit, "race-rules")}
        until={visit.arrived.value + round.starts_in_ms}
      />
    );
  }
  if (part === "watching" || (!play && !visit.mystery.value && part === "gave-up")) {
    return (
      <section class="grandstand">
        <header>
          <h1>{title}</h1>
          {timeLeft({ visit, round })}
        </header>
        <p class="quiet">{tIn(visit, "race-bars-only")}</p>
        <Bars visit={visit} round={round} />
      </section>
    );
  }
  if (isMystery(visit)) return <MysteryRound visit={visit} round={round} />;
  if (!feed || !play || !taps) return <Loading message={t("play-loading")} />;

  const rival = round.racers.find(({ seat }) => seat === watched);
  const terms: Terms = {
    hints: false,
    barred: locked && <Lockout until={feed.lockedUntil} />,
    timer: timeLeft({ visit, round }),
    actions: !play.outcome && <GiveUp visit={visit} round={round} />,
  };
  const meanwhile = (
    <>
      <p class="quiet">{t(play.outcome?.solved ? "race-solved" : "race-gave-up")}</p>
      <Bars visit={visit} round={round} onWatch={play.outcome?.solved ? watch : undefined} />
    </>
  );
  return (
    <Themed theme={play.theme} inPage>
      {rival ? (
        <Rival key={rival.play} visit={visit} round={round} rival={rival} onBack={() => watch(undefined)} />
      ) : (
        <Table
          {...{ play, feed, taps, title, terms }}
          next={meanwhile}
          above={
            play.outcome ? (
              !play.outcome.solved && <div class="card">{meanwhile}</div>
            ) : (
              <Bars visit={visit} round={round} brief />
            )
          }
        />
      )}
    </Themed>
  );
}

function Countdown({ title, rules, until }: { title: string; rules: string; until: number }) {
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

function Rival({ visit, round, rival, onBack }: InRound & { rival: Racer; onBack: () => void }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => visit.watch(rival.play, () => setRefused(true)), []);
  const [feed, taps] = [visit.feedOf(Feed, rival.play), client.value?.taps];
  const play = feed?.play.value;
  const player = nameAt(visit, rival.seat);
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
    <Table
      {...{ play, feed, taps }}
      title={t("race-rival", { player })}
      above={back}
      terms={{
        hints: false,
        silent: true,
        barred: t("race-watching", { player }),
        timer: timeLeft({ visit, round }),
      }}
    />
  );
}
