// The page of a dated board, or of one solo play.
import { useEffect } from "preact/hooks";
import { describeRefusal } from "../../api/errors";
import { mysteryPath, navigate, roomPath } from "../../browser/route";
import { SoloDeduction, type WantedPlay } from "../../games/deduction/state/solo";
import { DeductionView } from "../../games/deduction/view/DeductionView";
import { t } from "../../i18n/locale";
import { useSubscription } from "../../play/useSubscription";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem, RetryingPage } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { headingOf } from "../editions/heading";
import { NextSteps } from "./NextSteps";

export function SoloPage({ wanted }: { wanted: WantedPlay }) {
  const {
    subscriber: solo,
    taps,
    failure,
  } = useSubscription((connection) => new SoloDeduction(connection, wanted));
  const play = solo?.feed.play.value;
  const room = play?.origin.kind === "room" ? play.origin.code : undefined;
  useEffect(() => {
    if (room) navigate(roomPath(room), { replace: true });
  }, [room]);
  const mystery = solo?.mystery.value;
  useEffect(() => {
    if (mystery) navigate(mysteryPath(mystery), { replace: true });
  }, [mystery]);

  const refusal = solo?.refusal.value;
  const problem = failure ?? (refusal && describeRefusal(refusal));
  if (problem) return <Problem about={"day" in wanted ? "day" : "play"} {...problem} />;
  const retrying = solo?.retrying.value;
  if (retrying && !play) return <RetryingPage cause={describeRefusal(retrying).cause} />;
  if (!solo || !taps || !play || room) return <LoadingPage message={t("play-loading")} />;
  const title = headingOf(play.origin);
  return (
    <Themed theme={play.theme}>
      <Page title={title} fitted>
        <DeductionView
          play={play}
          feed={solo.feed}
          taps={taps}
          title={title}
          next={<NextSteps play={play} />}
        />
      </Page>
    </Themed>
  );
}
