// The page of a dated board, or of one solo play.
import { useEffect } from "preact/hooks";
import { whyUnopened } from "../connection/http";
import { Afterwards } from "../editions/Afterwards";
import { headingOf } from "../editions/heading";
import { mysteryPath, navigate, roomPath } from "../navigation/route";
import { Page, Waiting } from "../page/Page";
import { HeldUp, Problem } from "../page/Problem";
import { Themed } from "../themes/Themed";
import { t } from "../wording/language";
import { useFollowing } from "./following";
import { Solo, type Wanted } from "./solo";
import { Table } from "./Table";

export function SoloPage({ wanted }: { wanted: Wanted }) {
  const {
    follower: solo,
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
  const cause = failure ?? (refusal && whyUnopened(refusal));
  if (cause)
    return (
      <Problem
        about={"day" in wanted ? "day" : "play"}
        cause={cause}
        retryAfterMs={retryAfterMs ?? refusal?.retry_after_ms}
      />
    );
  const holdUp = solo?.holdUp.value;
  if (holdUp && !play) return <HeldUp cause={whyUnopened(holdUp)} />;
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
