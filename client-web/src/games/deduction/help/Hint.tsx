// The current hint, up to the step that the server has counted, and its reasons.
import { useEffect, useRef } from "preact/hooks";
import type { HintStep } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { Icon } from "../../../ui/Icon";
import type { HeldSquare } from "../state/squares";
import { MarkedText } from "../wording/MarkedText";
import { stripMarks } from "../wording/marks";
import type { HelpPhrases } from "./help-phrases";
import type { HintReason } from "./reasons";
import { bringIntoView } from "./scrolling";

interface Props {
  hint: HintStep | null;
  awaited: boolean;
  refused: boolean;
  /** The squares whose clues the hint names but another player holds. */
  elsewhere?: readonly HeldSquare[];
  reasons: readonly HintReason[];
  /** The index of the highlighted reason. Undefined while the reasons are collapsed. */
  line?: number;
  phrases: HelpPhrases;
  onLine: (line: number) => void;
}

export function Hint({ hint, awaited, refused, elsewhere = [], reasons, line, phrases, onLine }: Props) {
  function headline() {
    if (awaited) return t("hint-awaited");
    if (refused) return t("hint-refused");
    if (!hint) return undefined;
    const { cell, state, clues } = hint;
    if (cell === null) return phrases.format("hint-clues", { count: clues.length });
    if (state === null) return t("hint-square", { count: clues.length, name: phrases.writer.name(cell) });
    return t("hint-state", phrases.about(cell, state));
  }

  function whose() {
    const holders = [...new Set(elsewhere.map(({ holder }) => holder))].map((holder) => {
      const cells = elsewhere.filter((square) => square.holder === holder).map(({ cell }) => cell);
      return t("hint-held", {
        player: holder.name,
        count: cells.length,
        names: stripMarks(phrases.names(cells)),
      });
    });
    return [...holders, ...(hint?.state === null ? [] : [t("hint-together")])].join(" ");
  }

  const said = headline();
  return (
    <>
      <div class={said ? "hint" : "unseen"}>
        <p role="status">
          {hint && !awaited && <b class="hint-step">{t("hint-step", { step: hint.step })} </b>}
          {said && <MarkedText text={said} />}
          {!awaited && elsewhere.length > 0 && ` ${whose()}`}
        </p>
        {line !== undefined && reasons.length > 1 && (
          <>
            <button
              class="tool"
              aria-label={t("why-previous")}
              data-repeatable
              aria-disabled={line === 0}
              onClick={() => onLine(Math.max(0, line - 1))}
            >
              <Icon name="previous" />
            </button>
            <button
              class="tool"
              aria-label={t("why-next")}
              data-repeatable
              aria-disabled={line === reasons.length - 1}
              onClick={() => onLine(Math.min(reasons.length - 1, line + 1))}
            >
              <Icon name="next" />
            </button>
          </>
        )}
      </div>
      {line !== undefined && <Reasons reasons={reasons} line={line} phrases={phrases} onLine={onLine} />}
    </>
  );
}

function Reasons({ reasons, line, phrases, onLine }: Pick<Props, "reasons" | "line" | "phrases" | "onLine">) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => bringIntoView(list.current?.querySelector("[aria-current=step]")), [line]);
  return (
    <ol ref={list} class="reasons" aria-label={t("why")}>
      {reasons.map(({ depth, clue, text }, index) => (
        <li style={{ "--depth": depth }} data-supposed={depth > 0 || undefined}>
          <button
            class="reason"
            aria-current={index === line && "step"}
            onClick={() => onLine(index)}
            onFocus={() => onLine(index)}
          >
            {reasons.length > 1 && (
              <span class="reason-number">
                {index + 1}
                <small aria-hidden="true">/{reasons.length}</small>
              </span>
            )}
            <span>
              {clue && (
                <q>
                  <MarkedText text={phrases.writer.clue(clue.says)} />
                </q>
              )}
              <MarkedText text={text} />
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
