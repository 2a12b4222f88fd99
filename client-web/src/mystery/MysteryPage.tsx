// The pages of solo Mystery: the one that finds a play, and the play's own.
import { useEffect } from "preact/hooks";
import { causeOfRefusal } from "../api/errors";
import { readPreference, writePreference } from "../browser/preferences";
import { mysteryPath, navigate, playPath, roomPath } from "../browser/route";
import type { PlayId } from "../generated/wire";
import { t } from "../i18n/locale";
import { Link } from "../navigation/Link";
import { useAction } from "../page/action";
import { Page, Waiting } from "../page/Page";
import { Problem } from "../page/Problem";
import { useFollowing } from "../play/following";
import { Riddle } from "./Riddle";
import { Credits } from "./Rules";
import { ShareMystery } from "./ShareMystery";
import { nextPlay, SoloMystery } from "./solo";

export const MysteryPage = ({ id }: { id?: PlayId }) => (id ? <Playing key={id} id={id} /> : <Opening />);

function Opening() {
  // The play takes this page's place in history, so that going back does not start another.
  const open = useAction(nextPlay, (play) => navigate(mysteryPath(play), { replace: true }));
  useEffect(() => open.run(), []);
  return open.failure ? (
    <Problem about="mystery" cause={open.failure} retryAfterMs={open.retryAfterMs} />
  ) : (
    <Waiting message={t("mystery-loading")} />
  );
}

function Playing({ id }: { id: PlayId }) {
  const {
    subscriber: solo,
    failure,
    retryAfterMs,
  } = useFollowing((connection) => new SoloMystery(connection, id), {
    engine: false,
  });
  const [play, reply] = [solo?.feed.play.value, solo?.reply.value];
  const isBoard = reply?.type === "ok" && !play;
  const elsewhere = play?.origin.kind === "room" ? roomPath(play.origin.code) : isBoard && playPath(id);
  useEffect(() => {
    if (elsewhere) navigate(elsewhere, { replace: true });
  }, [elsewhere]);

  useEffect(() => {
    if (play?.outcome && readPreference("mystery") === id) writePreference("mystery", "");
  }, [play?.outcome]);

  const refusal = reply?.type === "refused" ? reply : undefined;
  const cause = failure ?? (refusal && causeOfRefusal(refusal));
  if (cause)
    return <Problem about="mystery" cause={cause} retryAfterMs={retryAfterMs ?? refusal?.retry_after_ms} />;
  if (!solo || !play || elsewhere) return <Waiting message={t("mystery-loading")} />;
  const next = (
    <>
      <Link to={mysteryPath()} class="button primary">
        {t("mystery-again")}
      </Link>
      <ShareMystery play={play} />
      <Credits />
    </>
  );
  return (
    <Page title={t("mystery-title")} game="mystery">
      <Riddle play={play} feed={solo.feed} title={t("mystery-title")} next={next} />
    </Page>
  );
}
