// The play of Mystery that this page has in a round, alone or with a team, and a rival's once it is solved.
import { useState } from "preact/hooks";
import type { Seat } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { GiveUp } from "../../multiplayer/GiveUp";
import type { Lane } from "../../multiplayer/lanes";
import { briefPenalty, ownBar } from "../../multiplayer/penalty";
import { RaceBars } from "../../multiplayer/RaceBars";
import { isRace, membersOf, participationOf, titleOf, type InRound } from "../../multiplayer/round";
import { RoundStrip } from "../../multiplayer/RoundStrip";
import { timeLeft } from "../../multiplayer/TimeLeft";
import { Loading } from "../../ui/Loading";
import { MysteryFeed } from "./feed";
import { MysteryReview } from "./MysteryReview";
import { MysteryView } from "./MysteryView";
import { WRONG_GUESSES } from "./race-progress";

export function MysteryRound(inRound: InRound) {
  const { session, round } = inRound;
  const [rival, watch] = useState<Lane | undefined>(undefined);
  const feed = session.feedOf(MysteryFeed, session.shownPlay.value);
  const play = feed?.play.value;
  if (!feed || !play) return <Loading message={t("mystery-loading")} />;
  if (rival) return <RivalGuesses {...inRound} rival={rival} onBack={() => watch(undefined)} />;
  const participation = participationOf(inRound);
  const guessesOf = (seat: Seat) => play.guesses.filter((guess) => guess.seat === seat).length;
  const bar = ownBar(inRound);
  const standings = isRace(round) && play.outcome && (
    <>
      {play.answer && <p class="quiet">{t("mystery-race-done")}</p>}
      <RaceBars {...inRound} progress={WRONG_GUESSES} onWatch={play.outcome.solved ? watch : undefined} />
    </>
  );
  return (
    <MysteryView
      play={play}
      feed={feed}
      title={titleOf(inRound)}
      members={round.mode === "race" ? undefined : membersOf(session)}
      barred={participation === "playing" ? undefined : t(`barred-${participation}`)}
      tools={
        <>
          {bar && <b class="score-penalty">{briefPenalty(bar)}</b>}
          {timeLeft(inRound)}
          {participation === "playing" && !play.outcome && <GiveUp {...inRound} />}
        </>
      }
      above={!standings && <RoundStrip {...inRound} progress={WRONG_GUESSES} countOf={guessesOf} />}
      next={standings}
    />
  );
}

function RivalGuesses({ rival, onBack, ...inRound }: InRound & { rival: Lane; onBack: () => void }) {
  return (
    <section class="card rival-guesses">
      <h1>{t("race-watching", { player: rival.label })}</h1>
      <button class="button slim" onClick={onBack}>
        {t("race-back")}
      </button>
      {rival.play && <MysteryReview {...inRound} play={rival.play} />}
    </section>
  );
}
