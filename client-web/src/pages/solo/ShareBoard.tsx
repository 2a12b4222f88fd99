// A solved board as a few lines to pass on, which give nothing away.
import { api } from "../../api/http";
import type { PlaySnapshot, Replay } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { DrawnEmoji } from "../../play/DrawnEmoji";
import { EMOJI, type SquareResult } from "../../play/result-emoji";
import { ShareCard } from "../../play/ShareCard";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useLoad } from "../../ui/action";
import { Loading } from "../../ui/Loading";
import { headingOf } from "../editions/heading";
import { gridOf, squareResults } from "./share-grid";

export function ShareBoard({ play }: { play: PlaySnapshot }) {
  const lookUp = useLoad(() => api.replay(play.play));
  if (lookUp.result) return <Card play={play} replay={lookUp.result} />;
  if (!lookUp.error)
    return (
      <div class="sharing">
        <Loading message={t("share.loading")} />
      </div>
    );
  return (
    <form class="stack" onSubmit={lookUp.run}>
      <SubmitButton action={lookUp} label={t("share.again")} />
    </form>
  );
}

function Card({ play, replay }: { play: PlaySnapshot; replay: Replay }) {
  const results = squareResults(replay);
  const count = (wanted: SquareResult) => results.flat().filter((result) => result === wanted).length;
  const { elapsed_ms, score } = replay.outcome;
  const head = `${t("product")} · ${headingOf(play.origin)}\n${t("share.line", { level: play.level, time: formatClock(elapsed_ms), count: score ?? 0 })}`;
  const label = t("share.grid", {
    clean: count("clean"),
    hinted: count("hinted"),
    mistaken: count("mistaken"),
  });
  return (
    <ShareCard head={head} grid={gridOf(results)} label={label} link={location.origin}>
      <p class="quiet" aria-hidden="true">
        <DrawnEmoji text={t("share.legend", EMOJI)} />
      </p>
    </ShareCard>
  );
}
