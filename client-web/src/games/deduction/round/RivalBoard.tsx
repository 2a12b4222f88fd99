// The board of another racer or team, live, for someone who has solved their own.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/locale";
import type { Lane } from "../../../multiplayer/lanes";
import { membersOf, type InRound } from "../../../multiplayer/round";
import { timeLeft } from "../../../multiplayer/TimeLeft";
import { DeductionFeed } from "../state/feed";
import { playerTaps } from "../state/taps";
import { DeductionView } from "../view/DeductionView";

export function RivalBoard({ session, round, rival, onBack }: InRound & { rival: Lane; onBack: () => void }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => (rival.play ? session.watch(rival.play, () => setRefused(true)) : undefined), []);
  const feed = session.feedOf(DeductionFeed, rival.play);
  const taps = playerTaps.value;
  const play = feed?.play.value;
  const player = rival.label;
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
      participants={rival.team ? { members: membersOf(session), split: round.mode === "split" } : undefined}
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
