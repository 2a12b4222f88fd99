// A room's round of Mystery: one play for the team, or in a race one for each.
import type { Seat } from "../generated/wire";
import { t } from "../i18n/locale";
import { Bars } from "../round/Bars";
import { GiveUp } from "../round/GiveUp";
import { membersOf, partOf, type InRound } from "../round/part";
import { Team } from "../round/Team";
import { timeLeft } from "../round/TimeLeft";
import { Loading } from "../ui/Loading";
import { Riddle } from "./Riddle";

export function MysteryRound({ visit, round }: InRound) {
  const feed = visit.mystery.value;
  const play = feed?.play.value;
  if (!feed || !play) return <Loading message={t("mystery-loading")} />;
  const [part, race] = [partOf({ visit, round }), round.mode === "race"];
  const guessesOf = (seat: Seat) => play.guesses.filter((guess) => guess.seat === seat).length;
  return (
    <Riddle
      play={play}
      feed={feed}
      title={t("round-heading", { number: round.number, mode: round.mode })}
      members={race ? undefined : membersOf(visit)}
      barred={part === "playing" ? undefined : t(`barred-${part}`)}
      tools={
        <>
          {timeLeft({ visit, round })}
          {part === "playing" && !play.outcome && <GiveUp visit={visit} round={round} />}
        </>
      }
      above={
        race ? (
          <Bars visit={visit} round={round} brief />
        ) : (
          <Team visit={visit} round={round} countOf={guessesOf} />
        )
      }
      next={race && <p class="quiet">{t("mystery-race-done")}</p>}
    />
  );
}
