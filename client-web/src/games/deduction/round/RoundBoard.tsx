// The board that this page plays in a round, alone or with a team, and a rival's board once it is solved.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PlaySnapshot, Seat } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { GiveUp } from "../../../multiplayer/GiveUp";
import type { Lane } from "../../../multiplayer/lanes";
import { briefPenalty, ownBar, secondsOf } from "../../../multiplayer/penalty";
import { RaceBars } from "../../../multiplayer/RaceBars";
import {
  isRace,
  isTeamRace,
  membersOf,
  ownSeat,
  participationOf,
  titleOf,
  type InRound,
} from "../../../multiplayer/round";
import { RoundStrip } from "../../../multiplayer/RoundStrip";
import { timeLeft } from "../../../multiplayer/TimeLeft";
import { Themed } from "../../../shell/Themed";
import { Loading } from "../../../ui/Loading";
import { useBefore } from "../../../ui/useNow";
import { HelpState } from "../help/help-state";
import { DeductionFeed } from "../state/feed";
import { playerTaps, type Taps } from "../state/taps";
import { DeductionView, type RoundOptions } from "../view/DeductionView";
import { Briefing } from "./Briefing";
import { DealAgain } from "./DealAgain";
import { useHandPassing } from "./hand-passing";
import { Lockout } from "./Lockout";
import { News, useNews } from "./News";
import { SQUARES_REVEALED } from "./race-progress";
import { RivalBoard } from "./RivalBoard";
import { SeenBy } from "./SeenBy";
import { useTalk } from "./useTalk";

export function RoundBoard({ session, round }: InRound) {
  const [rival, watch] = useState<Lane | undefined>(undefined);
  const feed = session.feedOf(DeductionFeed, session.shownPlay.value);
  const taps = playerTaps.value;
  const play = feed?.play.value;
  if (!feed || !play || !taps) return <Loading message={t("play-loading")} />;
  return (
    <Themed theme={play.theme} states={play.states} inPage>
      {rival ? (
        <RivalBoard session={session} round={round} rival={rival} onBack={() => watch(undefined)} />
      ) : (
        <OwnBoard session={session} round={round} feed={feed} play={play} taps={taps} onWatch={watch} />
      )}
    </Themed>
  );
}

function hintCostIn({ round }: InRound): RoundOptions["hintCost"] {
  if (round.hint_cost_ms === undefined) return undefined;
  const seconds = secondsOf(round.hint_cost_ms);
  return {
    brief: t("penalty-brief", { seconds }),
    sentence: t(isTeamRace(round) ? "hint-cost-team" : "hint-cost", { seconds }),
  };
}

interface Props extends InRound {
  feed: DeductionFeed;
  play: PlaySnapshot;
  taps: Taps;
  onWatch: (rival: Lane) => void;
}

function OwnBoard({ feed, play, taps, onWatch, ...inRound }: Props) {
  const { session, round } = inRound;
  const participation = participationOf(inRound);
  const playing = participation === "playing";
  const shared = round.mode !== "race";
  const split = round.mode === "split";
  const helpState = useMemo(() => new HelpState(play.play, () => localStorage), [play.play]);
  const [news, showNews] = useNews();
  const talk = useTalk(inRound, feed, play, showNews);
  const passing = useHandPassing(inRound, showNews);
  const locked = useBefore(feed.lockedUntil);
  useEffect(
    () => (shared ? helpState.chosen.subscribe((cell) => session.focus(cell)) : undefined),
    [helpState],
  );

  const countOf = (seat: Seat) =>
    play.revealed.filter((square) => (split ? square.holder : square.seat) === seat).length;
  const strip = (
    <RoundStrip {...inRound} progress={SQUARES_REVEALED} countOf={countOf}>
      {split && session.hosting.value && <DealAgain {...inRound} />}
      {playing && <GiveUp {...inRound} />}
    </RoundStrip>
  );
  const solved = !!play.outcome?.solved;
  const standings = isRace(round) && play.outcome && (
    <>
      <p class="quiet">{t(solved ? "race-solved" : "race-gave-up")}</p>
      <RaceBars {...inRound} progress={SQUARES_REVEALED} onWatch={solved ? onWatch : undefined} />
    </>
  );
  const attention = session.pulse.value?.members;
  const bar = ownBar(inRound);
  return (
    <DeductionView
      play={play}
      feed={feed}
      taps={taps}
      helpState={helpState}
      occasion={titleOf(inRound)}
      participants={
        shared ? { members: membersOf(session), seat: ownSeat(session), split, attention, talk } : undefined
      }
      above={standings ? !solved && <div class="card">{standings}</div> : strip}
      next={standings}
      aside={<SeenBy session={session} seats={round.seen_by} />}
      options={{
        hints: playing && (!isRace(round) || round.hint_cost_ms !== undefined),
        hintCost: hintCostIn(inRound),
        penalty: bar && briefPenalty(bar),
        barred: playing ? locked && <Lockout {...inRound} feed={feed} /> : t(`barred-${participation}`),
        timer: timeLeft(inRound),
        briefing: split && <Briefing key={passing?.count} {...inRound} passing={passing} />,
        news: shared && <News news={news} talk={talk} />,
      }}
    />
  );
}
