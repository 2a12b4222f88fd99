// A solved board as a few lines to pass on, which give nothing away.
import { api } from "../api/http";
import { headingOf } from "../editions/heading";
import type { PlaySnapshot, Replay } from "../generated/wire";
import { formatClock } from "../i18n/clock";
import { t } from "../i18n/locale";
import { SubmitButton } from "../shell/controls/SubmitButton";
import { useLoad } from "../ui/action";
import { Loading } from "../ui/Loading";
import { Drawn } from "./Drawn";
import { EMOJI, gridOf, marksOf, type Mark } from "./grid";
import { Sharing } from "./Sharing";

export function Share({ play }: { play: PlaySnapshot }) {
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
  const marks = marksOf(replay);
  const count = (wanted: Mark) => marks.flat().filter((mark) => mark === wanted).length;
  const { elapsed_ms, score } = replay.outcome;
  const head = `${t("product")} · ${headingOf(play.origin)}\n${t("share.line", { level: play.level, time: formatClock(elapsed_ms), count: score ?? 0 })}`;
  const label = t("share.grid", {
    clean: count("clean"),
    hinted: count("hinted"),
    mistaken: count("mistaken"),
  });
  return (
    <Sharing head={head} grid={gridOf(marks)} label={label} link={location.origin}>
      <p class="quiet" aria-hidden="true">
        <Drawn text={t("share.legend", EMOJI)} />
      </p>
    </Sharing>
  );
}
