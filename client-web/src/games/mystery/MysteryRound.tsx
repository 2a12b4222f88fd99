// A room's round of Mystery: one play for the team, or in a race one for each.
import type { Seat } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { GiveUp } from "../../multiplayer/GiveUp";
import { RaceBars } from "../../multiplayer/RaceBars";
import { membersOf, participationOf, roundTitle, type InRound } from "../../multiplayer/round";
import { Team } from "../../multiplayer/Team";
import { timeLeft } from "../../multiplayer/TimeLeft";
import { Loading } from "../../ui/Loading";
import { MysteryFeed } from "./feed";
import { MysteryView } from "./MysteryView";
import { WRONG_GUESSES } from "./race-progress";

export function MysteryRound({ session, round }: InRound) {
  const feed = session.feedOf(MysteryFeed, session.shownPlay.value);
  const play = feed?.play.value;
  if (!feed || !play) return <Loading message={t("mystery-loading")} />;
  const participation = participationOf({ session, round });
  const race = round.mode === "race";
  const guessesOf = (seat: Seat) => play.guesses.filter((guess) => guess.seat === seat).length;
  return (
    <MysteryView
      play={play}
      feed={feed}
      title={roundTitle(round)}
      members={race ? undefined : membersOf(session)}
      barred={participation === "playing" ? undefined : t(`barred-${participation}`)}
      tools={
        <>
          {timeLeft({ session, round })}
          {participation === "playing" && !play.outcome && <GiveUp session={session} round={round} />}
        </>
      }
      above={
        race ? (
          <RaceBars session={session} round={round} progress={WRONG_GUESSES} brief />
        ) : (
          <Team session={session} round={round} countOf={guessesOf} />
        )
      }
      next={race && play.answer && <p class="quiet">{t("mystery-race-done")}</p>}
    />
  );
}
