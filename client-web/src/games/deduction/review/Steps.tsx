// Every step that was taken: its time as a bar, the clues that it needed, and whether an easier one was open.
import { formatClock } from "../../../i18n/clock";
import { t } from "../../../i18n/locale";
import { Icon } from "../../../ui/Icon";
import type { ReviewContext } from "./context";
import { cellsOf, cruxOf, lessonId } from "./lessons";
import { shadeOf } from "./Routes";

export function Steps({ context, onOpen }: { context: ReviewContext; onOpen: (lesson: string) => void }) {
  const { played, labels } = context;
  const { steps, mistakes } = played.review;
  const longest = Math.max(1, ...steps.map(({ spent_ms }) => spent_ms));
  const crux = cellsOf(cruxOf(played));
  return (
    <section class="card">
      <h2>{t("review-steps")}</h2>
      <p class="quiet">{t(steps.length > 0 ? "review-steps.about" : "review-steps.none")}</p>
      <ol class="review-rows">
        {steps.map(({ proof, spent_ms, easier }, index) => {
          const missed = mistakes.reduce((sum, { after, times }) => sum + (after === index ? times : 0), 0);
          const remarks = [
            t("review-clues", { count: proof.clues.length }),
            crux.includes(proof.cell) && t("review-steps.crux"),
            played.replay.hinted.includes(proof.cell) && t("review-steps.hinted"),
            missed > 0 && t("mistakes", { count: missed }),
            easier &&
              t("review-steps.easier", { name: labels[easier.cell]?.name ?? "", count: easier.clues.length }),
          ];
          return (
            <li>
              <button aria-haspopup="dialog" onClick={() => onOpen(lessonId("step", index))}>
                <span class="review-number" data-shade={shadeOf(proof)}>
                  {index + 1}
                </span>{" "}
                <span>
                  <b>{labels[proof.cell]?.name}</b> <small>{remarks.filter(Boolean).join(" · ")}</small>
                  <span class="review-bar" style={{ "--share": spent_ms / longest }} />
                </span>{" "}
                <span class="review-time">{formatClock(spent_ms)}</span>
                <Icon name="next" />
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
