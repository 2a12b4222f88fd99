// The page of a dated board, or of one solo play.
import { useEffect } from "preact/hooks";
import { causeOfRefusal } from "../api/errors";
import { mysteryPath, navigate, roomPath } from "../browser/route";
import { Afterwards } from "../editions/Afterwards";
import { headingOf } from "../editions/heading";
import { t } from "../i18n/locale";
import { Page, Waiting } from "../page/Page";
import { HeldUp, Problem } from "../page/Problem";
import { Themed } from "../themes/Themed";
import { useFollowing } from "./following";
import { Solo, type Wanted } from "./solo";
import { Table } from "./Table";

export function SoloPage({ wanted }: { wanted: Wanted }) {
  const {
    subscriber: solo,
    taps,
    failure,
    retryAfterMs,
  } = useFollowing((connection) => new Solo(connection, wanted));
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
  const cause = failure ?? (refusal && causeOfRefusal(refusal));
  if (cause)
    return (
      <Problem
        about={"day" in wanted ? "day" : "play"}
        cause={cause}
        retryAfterMs={retryAfterMs ?? refusal?.retry_after_ms}
      />
    );
  const holdUp = solo?.holdUp.value;
  if (holdUp && !play) return <HeldUp cause={causeOfRefusal(holdUp)} />;
  if (!solo || !taps || !play || room) return <Waiting message={t("play-loading")} />;
  const title = headingOf(play.origin);
  return (
    <Themed theme={play.theme}>
      <Page title={title} fitted>
        <Table play={play} feed={solo.feed} taps={taps} title={title} next={<Afterwards play={play} />} />
      </Page>
    </Themed>
  );
}
