// A solved board as a few lines to pass on, which give nothing away, and the way to its review.
import { api } from "../../api/http";
import { boardPath, reviewPath } from "../../browser/route";
import type { PlaySnapshot } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { DrawnEmoji } from "../../play/DrawnEmoji";
import { EMOJI, type SquareResult } from "../../play/result-emoji";
import { ShareCard } from "../../play/ShareCard";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { headingOf } from "../editions/heading";
import { gridOf, squareResults } from "./share-grid";

export function ShareBoard({ play }: { play: PlaySnapshot }) {
  const lookUp = useLoad(() => api.replay(play.play));
  const replay = lookUp.result;
  // A blank grid keeps the place of the real one.
  const results = squareResults(replay ?? { ...play, moments: [], hinted: [] });
  const count = (wanted: SquareResult) => results.flat().filter((result) => result === wanted).length;
  const time = formatClock(play.outcome?.elapsed_ms ?? 0);
  const line = t("share.line", { level: play.level, time, count: play.outcome?.score ?? 0 });
  const counts = { clean: count("clean"), hinted: count("hinted"), mistaken: count("mistaken") };
  return (
    <>
      <ShareCard
        head={`${t("product")} · ${headingOf(play.origin)}\n${line}`}
        grid={gridOf(results)}
        label={replay ? t("share.grid", counts) : t("share.loading")}
        link={location.origin + (play.origin.kind === "shared" ? boardPath(play.origin.board) : "")}
        pending={!replay}
        compact={{
          side: Math.max(play.width, play.height),
          button: (
            <Link to={reviewPath(play.play)} class="button primary">
              {t("review")}
            </Link>
          ),
        }}
      >
        <p class="quiet" aria-hidden="true">
          <DrawnEmoji text={t("share.legend", EMOJI)} />
        </p>
      </ShareCard>
      {lookUp.error && (
        <form class="stack" onSubmit={lookUp.run}>
          <SubmitButton action={lookUp} label={t("share.again")} />
        </form>
      )}
    </>
  );
}
