// One position of a review: the board as it stood, and why a square was or was not forced.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Cells, Proof } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { wordReasons } from "../help/reasons";
import { explain, inspect } from "../state/engine";
import { MarkedText } from "../wording/MarkedText";
import { stripMarks } from "../wording/marks";
import { ClueQuotes } from "./ClueQuotes";
import type { ReviewContext } from "./context";
import { Diagram } from "./Diagram";
import { boardWith, type Lesson, type Part } from "./lessons";

interface Props {
  context: ReviewContext;
  lesson: Lesson;
  /** The lessons of the same kind, which the arrows step through. */
  siblings: readonly Lesson[];
  onOpen: (lesson: string) => void;
  onClose: () => void;
}

export function LessonDialog({ context, lesson, siblings, onOpen, onClose }: Props) {
  // Back removes the dialog without closing it, and the browser then gives the focus to nothing.
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => queueMicrotask(() => (opener as HTMLElement | null)?.focus({ preventScroll: true })),
    [],
  );
  const title = t(`review-lesson.${lesson.kind}`, { number: lesson.number, count: siblings.length });
  function arrow(name: "previous" | "next", to?: Lesson) {
    return (
      <button
        aria-label={t(`review-lesson.${name}`)}
        aria-disabled={!to}
        data-repeatable
        onClick={() => to && onOpen(to.id)}
      >
        <Icon name={name} />
      </button>
    );
  }
  return (
    <Dialog title={title} class="review-lesson" onClose={onClose}>
      {(close) => (
        <>
          <header>
            <h2 aria-live="polite">{title}</h2>
            {siblings.length > 1 && arrow("previous", siblings[lesson.number - 2])}
            {siblings.length > 1 && arrow("next", siblings[lesson.number])}
            <button aria-label={t("dismiss")} autofocus onClick={close}>
              <Icon name="erase" />
            </button>
          </header>
          <Parts key={lesson.id} context={context} lesson={lesson} />
        </>
      )}
    </Dialog>
  );
}

function Parts({ context, lesson: { parts, shown } }: Pick<Props, "context" | "lesson">) {
  const [index, setIndex] = useState(0);
  const part = parts[index];
  function nameOf(part: Part) {
    const about =
      part.role === "world" ? context.phrases.about(part.cell, part.state) : context.about(part.proof.cell);
    return stripMarks(t(`review-part-${part.role}`, about));
  }
  return (
    <>
      {parts.length > 1 && (
        <div class="review-parts">
          {parts.map((part, other) => (
            <button aria-pressed={other === index} onClick={() => setIndex(other)}>
              {nameOf(part)}
            </button>
          ))}
        </div>
      )}
      {part?.role === "world" && <World context={context} shown={shown} {...part} />}
      {part && part.role !== "world" && <Argument key={index} context={context} shown={shown} {...part} />}
    </>
  );
}

interface PartProps {
  context: ReviewContext;
  shown: Cells;
}

/** A board that fits every clue, with the square of a guess in one of its two states. */
function World({
  context,
  shown,
  cell,
  state,
  world,
  differing,
}: PartProps & Extract<Part, { role: "world" }>) {
  const { played, phrases } = context;
  const live = useMemo(
    () => inspect(boardWith(played, shown)).filter(({ spent }) => !spent),
    [played, shown],
  );
  // The squares that no live clue mentions could be in either state, and would only distract.
  const relevant = [cell, ...live.flatMap(({ cells }) => cells)];
  const imagined = new Map(relevant.map((one) => [one, world.includes(one) ? 1 : 0] as const));
  const real = played.replay.squares[cell]?.state === state;
  return (
    <>
      <Diagram context={context} shown={shown} spotlight={{ pointed: [cell], first: differing, imagined }} />
      <div class="review-text" role="group" aria-label={t("review-reasons")} tabIndex={0}>
        <p aria-live="polite">
          <MarkedText text={t("review-part-world.about", phrases.about(cell, state))} />{" "}
          {t(real ? "review-part-world.real" : "review-part-world.unreal")}
        </p>
        <ClueQuotes context={context} clues={live.map(({ clue }) => clue)} />
      </div>
    </>
  );
}

function Argument({ context, shown, role, proof }: PartProps & { role: string; proof: Proof }) {
  const { played, phrases } = context;
  const { cell, clues } = proof;
  const [line, setLine] = useState<number | undefined>(undefined);
  const reasons = useMemo(() => {
    const board = boardWith(played, shown);
    return wordReasons(explain(board, clues, cell, played.replay.squares[cell]?.state ?? 0), board, phrases);
  }, [context, proof]);
  const spotlight = (line === undefined ? undefined : reasons[line]?.spotlight) ?? { pointed: [cell] };
  return (
    <>
      <Diagram context={context} shown={shown} spotlight={spotlight} />
      <div class="review-text">
        <p>
          <MarkedText
            text={t(`review-part-${role}.about`, { ...context.about(cell), count: clues.length })}
          />
        </p>
        <ClueQuotes context={context} clues={clues} />
        <p class="quiet">{t(reasons.length > 0 ? "review-reasons.about" : "review-reasons.missing")}</p>
        <ol class="review-reasons" aria-label={t("review-reasons")}>
          {reasons.map(({ depth, clue, text }, index) => (
            <li style={{ "--depth": depth }}>
              <button
                aria-current={index === line && "step"}
                onClick={() => setLine(index)}
                onFocus={() => setLine(index)}
              >
                <span class="review-number">{index + 1}</span>{" "}
                <span>
                  {clue && clues.length > 1 && (
                    <q>
                      <MarkedText text={phrases.writer.clue(clue.says)} />
                    </q>
                  )}{" "}
                  <MarkedText text={text} />
                </span>
              </button>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
