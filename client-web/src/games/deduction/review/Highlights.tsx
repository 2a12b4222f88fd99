// What is most worth a second look: the crux, the longest think, where the play ended, and the mistakes.
import { formatClock } from "../../../i18n/clock";
import { t } from "../../../i18n/locale";
import { Icon } from "../../../ui/Icon";
import { MarkedText } from "../wording/MarkedText";
import { ClueQuotes } from "./ClueQuotes";
import type { ReviewContext } from "./context";
import { cellsOf, cruxOf, lessonId } from "./lessons";

interface Props {
  context: ReviewContext;
  onOpen: (lesson: string) => void;
}

export function Crux({ context, onOpen }: Props) {
  const { played, phrases } = context;
  const proofs = cruxOf(played);
  const clues = proofs[0]?.clues ?? [];
  const cells = cellsOf(proofs);
  const together = proofs.filter((proof) => JSON.stringify(proof.clues) === JSON.stringify(clues));
  const index = played.review.steps.findIndex(({ proof }) => cells.includes(proof.cell));
  const step = played.review.steps[index];
  return (
    <section class="card review-crux">
      <h2>{t("review-crux")}</h2>
      {proofs.length === 0 ? (
        <p>{t("review-crux.none")}</p>
      ) : (
        <>
          <p>
            <MarkedText
              text={t("review-crux.about", { count: clues.length, names: phrases.names(cellsOf(together)) })}
            />
          </p>
          <ClueQuotes context={context} clues={clues} />
          <p class="quiet">
            {step
              ? t("review-crux.passed", { step: index + 1, time: formatClock(step.spent_ms) })
              : t("review-crux.not-passed")}
          </p>
          <button class="button primary" aria-haspopup="dialog" onClick={() => onOpen(lessonId("crux"))}>
            {t("review-crux.open")}
          </button>
        </>
      )}
    </section>
  );
}

interface RowProps {
  title: string;
  /** Marked text. */
  text: string;
  onOpen: () => void;
}

function Row({ title, text, onOpen }: RowProps) {
  return (
    <li>
      <button aria-haspopup="dialog" onClick={onOpen}>
        <span>
          <b>{title}</b>{" "}
          <span class="review-finding">
            <MarkedText text={text} />
          </span>
        </span>
        <Icon name="next" />
      </button>
    </li>
  );
}

export function SecondLook({ context, onOpen }: Props) {
  const { played, about } = context;
  const { steps, mistakes, next } = played.review;
  const { outcome } = played.replay;
  const times = steps.map(({ spent_ms }) => spent_ms);
  const slowest = times.indexOf(Math.max(...times));
  const longest = steps[slowest];
  const unlisted = mistakes.reduce((left, { times }) => left - times, outcome.mistakes);
  return (
    <section class="card">
      <h2>{t("review-look")}</h2>
      <ul class="review-rows">
        {mistakes.map(({ cell, cause, at_ms, times }, index) => (
          <Row
            title={t("review-look.mistake", { time: formatClock(at_ms), count: times })}
            text={t(`review-look.${cause.kind}`, about(cell))}
            onOpen={() => onOpen(lessonId("mistake", index))}
          />
        ))}
        {longest && (
          <Row
            title={t("review-look.longest", { time: formatClock(longest.spent_ms) })}
            text={[
              t("review-look.needed", { ...about(longest.proof.cell), count: longest.proof.clues.length }),
              longest.easier
                ? t("review-look.easier", {
                    ...about(longest.easier.cell),
                    count: longest.easier.clues.length,
                  })
                : t("review-look.easiest"),
            ].join(" ")}
            onOpen={() => onOpen(lessonId("step", slowest))}
          />
        )}
        {next && (
          <Row
            title={t("review-lesson.end")}
            text={t("review-part-provable.about", { ...about(next.cell), count: next.clues.length })}
            onOpen={() => onOpen(lessonId("end"))}
          />
        )}
      </ul>
      {outcome.mistakes === 0 && <p class="quiet">{t("review-look.no-mistakes")}</p>}
      {unlisted > 0 && <p class="quiet">{t("review-look.unlisted", { count: unlisted })}</p>}
    </section>
  );
}
