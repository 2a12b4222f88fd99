// After a sign-in: the player's place in the ranking, or why the guest's result did not take it.
import { api, withQuery } from "../../api/http";
import { playPath } from "../../browser/route";
import { t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { displacingPlay, parsePlaceQuery } from "./place";

export function PlaceTaken() {
  const { period, day } = parsePlaceQuery(location.search);
  const lookUp = useLoad(() => Promise.all([api.ranking(period, { day }), api.history({})]));
  if (lookUp.error) {
    return (
      <form class="stack" onSubmit={lookUp.run}>
        <SubmitButton action={lookUp} label={t("place-taken.again")} />
      </form>
    );
  }
  if (!lookUp.result) return null;
  const [ranking, { plays }] = lookUp.result;
  const own = ranking.own?.listed ? ranking.own : undefined;
  const earlier = displacingPlay(plays, period, ranking.day);
  if (!own && !earlier) return null;
  return (
    <p class="remark" role="status">
      {earlier && `${t("result-superseded")} `}
      {earlier && !earlier.ranked && (
        <>
          {t(earlier.outcome ? "place-taken.late" : "place-taken.unfinished")}{" "}
          <Link to={playPath(earlier.play)}>{t("place-taken.open")}</Link>{" "}
        </>
      )}
      {own && (
        <>
          {t(`place-taken.${period}`, { place: own.place, total: ranking.total })}{" "}
          <Link to={withQuery("/rankings", { period, day })}>{t("result-ranking")}</Link>
        </>
      )}
    </p>
  );
}
