// The page of a dated board, or of one solo play.
import "../../games/deduction/links/ghosts.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { describeRefusal } from "../../api/errors";
import { isOff } from "../../api/status";
import { navigate, roomPath } from "../../browser/route";
import type { GhostsProps } from "../../games/deduction/links/Ghosts";
import { loadEngine } from "../../games/deduction/state/engine";
import { SoloDeduction, type WantedPlay } from "../../games/deduction/state/solo";
import { playerTaps } from "../../games/deduction/state/taps";
import { DeductionView } from "../../games/deduction/view/DeductionView";
import { GAMES } from "../../games/registry";
import type { LinkId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { useSubscription } from "../../play/useSubscription";
import { useWayBack } from "../../play/useWayBack";
import { lazy } from "../../shell/controls/lazy";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem, RetryingPage } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { headingOf } from "../editions/heading";
import { NextSteps } from "./NextSteps";

const Ghosts = lazy<GhostsProps>(
  async () => (await import("../../games/deduction/links/Ghosts")).Ghosts,
  ["links"],
  {
    loading: () => null,
    failed: () => null,
  },
);

interface Props {
  wanted: WantedPlay;
  /** The link by which the player came, if it is not the one at which the play began. */
  board?: LinkId;
  onOpened?: () => void;
}

export function SoloPage({ wanted, board: arrivedBy, onOpened }: Props) {
  const { subscriber: solo, failure } = useSubscription(
    (connection) => new SoloDeduction(connection, wanted),
    loadEngine,
  );
  const taps = playerTaps.value;
  const play = solo?.feed.play.value;
  useLayoutEffect(() => {
    if (play) onOpened?.();
  }, [play?.play]);
  const room = play?.origin.kind === "room" ? play.origin.code : undefined;
  useEffect(() => {
    if (room) navigate(roomPath(room), { replace: true });
  }, [room]);
  const other = solo?.otherGame.value;
  useEffect(() => {
    if (other) navigate(GAMES[other.game].playPath(other.play), { replace: true });
  }, [other]);

  const refusal = solo?.refusal.value;
  useWayBack("deduction", play, "play" in wanted ? wanted.play : undefined, refusal);
  const problem = failure ?? (refusal && describeRefusal(refusal));
  if (problem) return <Problem about={"day" in wanted ? "day" : "play"} {...problem} />;
  const retrying = solo?.retrying.value;
  if (retrying && !play) return <RetryingPage cause={describeRefusal(retrying).cause} />;
  if (!solo || !taps || !play || room) return <LoadingPage message={t("play-loading")} />;
  const title = headingOf(play.origin);
  const link = arrivedBy ?? (play.origin.kind === "shared" ? play.origin.board : undefined);
  const board = isOff("shared_boards") ? undefined : link;
  const ghosts = board && !play.outcome && (
    <div class="ghosts">
      <Ghosts board={board} play={play} began={solo.feed.began} />
    </div>
  );
  return (
    <Themed theme={play.theme} states={play.states}>
      <Page title={title} fitted playing={!play.outcome}>
        <DeductionView
          play={play}
          feed={solo.feed}
          taps={taps}
          occasion={title}
          above={ghosts}
          next={<NextSteps play={play} board={board} />}
        />
      </Page>
    </Themed>
  );
}
