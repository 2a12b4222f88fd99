// A room's round of Mystery: one play for the team, or in a race one for each.
import type { Seat } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { GiveUp } from "../../multiplayer/GiveUp";
import { RaceBars } from "../../multiplayer/RaceBars";
import { membersOf, participationOf, type InRound } from "../../multiplayer/round";
import { Team } from "../../multiplayer/Team";
import { timeLeft } from "../../multiplayer/TimeLeft";
import { Loading } from "../../ui/Loading";
import { MysteryView } from "./MysteryView";

export function MysteryRound({ session, round }: InRound) {
  const feed = session.mystery.value;
  const play = feed?.play.value;
  if (!feed || !play) return <Loading message={t("mystery-loading")} />;
  const [participation, race] = [participationOf({ session, round }), round.mode === "race"];
  const guessesOf = (seat: Seat) => play.guesses.filter((guess) => guess.seat === seat).length;
  return (
    <MysteryView
      play={play}
      feed={feed}
      title={t("round-heading", { number: round.number, mode: round.mode })}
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
          <RaceBars session={session} round={round} brief />
        ) : (
          <Team session={session} round={round} countOf={guessesOf} />
        )
      }
      next={race && <p class="quiet">{t("mystery-race-done")}</p>}
    />
  );
}
