// A co-op or split-clues round: one board that the whole team plays.
import { useEffect, useMemo } from "preact/hooks";
import type { PlaySnapshot, Seat } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { GiveUp } from "../../../multiplayer/GiveUp";
import { membersOf, ownSeat, participationOf, roundTitle, type InRound } from "../../../multiplayer/round";
import { Team } from "../../../multiplayer/Team";
import { timeLeft } from "../../../multiplayer/TimeLeft";
import { Themed } from "../../../shell/Themed";
import { Loading } from "../../../ui/Loading";
import { HelpState } from "../help/help-state";
import { DeductionFeed } from "../state/feed";
import { playerTaps, type Taps } from "../state/taps";
import { DeductionView } from "../view/DeductionView";
import { Briefing } from "./Briefing";
import { DealAgain } from "./DealAgain";
import { useHandPassing } from "./hand-passing";
import { News, useNews } from "./News";
import { SeenBy } from "./SeenBy";
import { useTalk } from "./useTalk";

export function SharedBoard({ session, round }: InRound) {
  const feed = session.feedOf(DeductionFeed, session.shownPlay.value);
  const taps = playerTaps.value;
  const play = feed?.play.value;
  if (!feed || !play || !taps) return <Loading message={t("play-loading")} />;
  return (
    <Themed theme={play.theme} states={play.states} inPage>
      <LoadedBoard session={session} round={round} feed={feed} play={play} taps={taps} />
    </Themed>
  );
}

function LoadedBoard({
  session,
  round,
  feed,
  play,
  taps,
}: InRound & { feed: DeductionFeed; play: PlaySnapshot; taps: Taps }) {
  const participation = participationOf({ session, round });
  const split = round.mode === "split";
  const helpState = useMemo(() => new HelpState(play.play, () => localStorage), [play.play]);
  const [news, showNews] = useNews();
  const talk = useTalk({ session, round }, feed, play, showNews);
  const passing = useHandPassing({ session, round }, showNews);
  useEffect(() => helpState.chosen.subscribe((cell) => session.focus(cell)), [helpState]);

  const countOf = (seat: Seat) =>
    play.revealed.filter((square) => (split ? square.holder : square.seat) === seat).length;
  const attention = session.pulse.value?.members;
  return (
    <DeductionView
      play={play}
      feed={feed}
      taps={taps}
      helpState={helpState}
      occasion={roundTitle(round)}
      participants={{ members: membersOf(session), seat: ownSeat(session), split, attention, talk }}
      above={
        <Team session={session} round={round} countOf={countOf}>
          {split && session.hosting.value && <DealAgain session={session} round={round} />}
          {participation === "playing" && <GiveUp session={session} round={round} />}
        </Team>
      }
      aside={<SeenBy session={session} seats={round.seen_by} />}
      options={{
        hints: participation === "playing",
        barred: participation !== "playing" && t(`barred-${participation}`),
        timer: timeLeft({ session, round }),
        briefing: split && (
          <Briefing key={passing?.count} session={session} round={round} passing={passing} />
        ),
        news: <News news={news} talk={talk} />,
      }}
    />
  );
}
