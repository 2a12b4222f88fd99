// The page of a dated board, or of one solo play.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { describeRefusal } from "../../api/errors";
import { navigate, roomPath } from "../../browser/route";
import { loadEngine } from "../../games/deduction/state/engine";
import { SoloDeduction, type WantedPlay } from "../../games/deduction/state/solo";
import { playerTaps } from "../../games/deduction/state/taps";
import { DeductionView } from "../../games/deduction/view/DeductionView";
import { GAMES } from "../../games/registry";
import { t } from "../../i18n/locale";
import { useSubscription } from "../../play/useSubscription";
import { useWayBack } from "../../play/useWayBack";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem, RetryingPage } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { headingOf } from "../editions/heading";
import { NextSteps } from "./NextSteps";

export function SoloPage({ wanted, onOpened }: { wanted: WantedPlay; onOpened?: () => void }) {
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
  return (
    <Themed theme={play.theme}>
      <Page title={title} fitted playing={!play.outcome}>
        <DeductionView
          play={play}
          feed={solo.feed}
          taps={taps}
          occasion={title}
          next={<NextSteps play={play} />}
        />
      </Page>
    </Themed>
  );
}
