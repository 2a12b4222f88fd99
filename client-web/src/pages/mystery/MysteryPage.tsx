// The pages of solo Mystery: the one that finds a play, and the play's own.
import { useEffect } from "preact/hooks";
import { describeError, describeRefusal } from "../../api/errors";
import { readPreference, writePreference } from "../../browser/preferences";
import { mysteryPath, navigate, playPath, roomPath } from "../../browser/route";
import { MYSTERY } from "../../games/mystery/definition";
import { Credits } from "../../games/mystery/MysteryRules";
import { MysteryView } from "../../games/mystery/MysteryView";
import { ShareMystery } from "../../games/mystery/ShareMystery";
import { nextPlay, SoloMystery } from "../../games/mystery/solo";
import type { PlayId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { useSubscription } from "../../play/useSubscription";
import { useWayBack } from "../../play/useWayBack";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";

export const MysteryPage = ({ id }: { id?: PlayId }) => (id ? <SoloPlay key={id} id={id} /> : <FindPlay />);

function FindPlay() {
  // Replace this history entry, so that Back does not start another play.
  const open = useLoad(nextPlay, (play) => navigate(mysteryPath(play), { replace: true }));
  return open.error ? (
    <Problem about="mystery" {...describeError(open.error)} />
  ) : (
    <LoadingPage message={t("mystery-loading")} />
  );
}

function SoloPlay({ id }: { id: PlayId }) {
  const { subscriber: solo, failure } = useSubscription((connection) => new SoloMystery(connection, id));
  const play = solo?.feed.play.value;
  const reply = solo?.reply.value;
  const isBoard = reply?.type === "ok" && !play;
  const elsewhere = play?.origin.kind === "room" ? roomPath(play.origin.code) : isBoard && playPath(id);
  useEffect(() => {
    if (elsewhere) navigate(elsewhere, { replace: true });
  }, [elsewhere]);

  useEffect(() => {
    if (play?.outcome && readPreference("mystery") === id) writePreference("mystery", "");
  }, [play?.outcome]);

  const refusal = reply?.type === "refused" ? reply : undefined;
  useWayBack("mystery", play, id, refusal);
  const problem = failure ?? (refusal && describeRefusal(refusal));
  if (problem) return <Problem about="mystery" {...problem} />;
  if (!solo || !play || elsewhere) return <LoadingPage message={t("mystery-loading")} />;
  const next = (
    <>
      <FeatureGate name="mystery">
        <Link to={mysteryPath()} class="button primary">
          {t("mystery-again")}
        </Link>
      </FeatureGate>
      <ShareMystery play={play} />
      <Credits />
    </>
  );
  return (
    <Page title={t("mystery-title")} game={MYSTERY} playing={!play.outcome}>
      <MysteryView play={play} feed={solo.feed} title={t("mystery-title")} next={next} />
    </Page>
  );
}
