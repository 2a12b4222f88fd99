// A solved board as a few lines to pass on, which give nothing away.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../connection/http";
import { headingOf } from "../editions/heading";
import type { PlaySnapshot, Replay } from "../generated/wire";
import { useAction } from "../page/action";
import { Submit } from "../page/ActionButton";
import { copy, type Copied } from "../page/copy";
import { Wait } from "../page/Page";
import { clock } from "../play/clock";
import { t } from "../wording/language";
import { EMOJI, gridOf, marksOf, type Mark } from "./grid";

export function Share({ play }: { play: PlaySnapshot }) {
  const replay = useSignal<Replay | undefined>(undefined);
  const lookUp = useAction(
    () => api.replay(play.play),
    (reply) => (replay.value = reply),
  );
  useEffect(() => lookUp.run(), []);
  if (replay.value) return <Card play={play} replay={replay.value} />;
  if (!lookUp.failure)
    return (
      <div class="sharing">
        <Wait message={t("share.loading")} />
      </div>
    );
  return (
    <form class="stack" onSubmit={lookUp.run}>
      <Submit action={lookUp} label={t("share.again")} />
    </form>
  );
}

function Card({ play, replay }: { play: PlaySnapshot; replay: Replay }) {
  const shown = useRef<HTMLParagraphElement>(null);
  const result = useSignal<Copied | undefined>(undefined);
  const marks = marksOf(replay);
  const count = (wanted: Mark) => marks.flat().filter((mark) => mark === wanted).length;
  const { elapsed_ms, score } = replay.outcome;
  const head = `${t("product")} · ${headingOf(play.origin)}\n${t("share.line", { level: play.level, time: clock(elapsed_ms), count: score ?? 0 })}`;
  const text = [head, gridOf(marks), location.origin].join("\n");

  async function copyText() {
    result.value = await copy(text, () => shown.current && getSelection()?.selectAllChildren(shown.current));
  }
  function share() {
    navigator.share({ text }).catch((error: unknown) => {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) void copyText();
    });
  }

  return (
    <div class="sharing">
      <p ref={shown} class="shared-text">
        {`${head}\n`}
        <span
          role="img"
          aria-label={t("share.grid", {
            clean: count("clean"),
            hinted: count("hinted"),
            mistaken: count("mistaken"),
          })}
        >
          {gridOf(marks)}
        </span>
        {`\n${location.origin}`}
      </p>
      <p class="quiet" aria-hidden="true">
        {t("share.legend", EMOJI)}
      </p>
      <div class="sharing-buttons">
        {"share" in navigator && (
          <button class="button" onClick={share}>
            {t("share")}
          </button>
        )}
        <button class="button" onClick={() => void copyText()}>
          {t("share.copy")}
        </button>
      </div>
      <p class="quiet" role="status">
        {result.value && t(`share.${result.value}`)}
      </p>
    </div>
  );
}
