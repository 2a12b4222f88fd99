// The bar above the clues: inspect, pencil marks and hints.
import "./help.css";
import type { Cell, HintStep } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { Icon } from "../../../ui/Icon";
import type { HelpState } from "./help-state";
import { PENCILS } from "./notes";
import { PencilMark } from "./PencilMark";

interface Props {
  helpState: HelpState;
  count: number;
  /** The chosen square, if it is hidden and so can be marked. */
  markable?: Cell;
  hint: HintStep | null;
  awaitsHint: boolean;
  /** Whether the current hint has nothing more to give this player. */
  exhausted?: boolean;
  /** Absent where there are no hints. */
  onHint?: () => void;
}

export function Toolbar({ helpState, count, markable, hint, awaitsHint, exhausted, onHint }: Props) {
  const { narrowed, pencilsOpen } = helpState;
  return (
    <div class="tools" data-pencils={pencilsOpen.value || undefined}>
      <h2>
        <span>{t("tools-clues", { count })}</span>
      </h2>
      {pencilsOpen.value && <Pencils helpState={helpState} cell={markable} />}
      <button
        class="tool"
        aria-expanded={pencilsOpen.value}
        aria-keyshortcuts="m"
        onClick={() => (pencilsOpen.value = !pencilsOpen.value)}
      >
        <Icon name="mark" />
        <span>{t("tool-mark")}</span>
      </button>
      <button
        class="tool"
        aria-pressed={narrowed.value}
        aria-keyshortcuts="i"
        onClick={() => (narrowed.value = !narrowed.value)}
      >
        <Icon name="inspect" />
        <span>{t("tool-inspect")}</span>
      </button>
      {onHint && (
        <button
          class="tool"
          aria-disabled={exhausted}
          aria-busy={awaitsHint}
          aria-keyshortcuts="h"
          onClick={onHint}
        >
          <Icon name="hint" />
          <span>{t("tool-hint", { step: hint?.step ?? 0 })}</span>
        </button>
      )}
    </div>
  );
}

function Pencils({ helpState: { notes }, cell }: { helpState: HelpState; cell?: Cell }) {
  if (cell === undefined) return <p class="pencils">{t("pencils-choose")}</p>;
  return (
    <div class="pencils" role="group" aria-label={t("pencils")}>
      {PENCILS.map((pencil) => (
        <button
          class="tool"
          aria-label={t(`pencil-${pencil}`)}
          aria-pressed={notes.marks(cell).includes(pencil)}
          aria-keyshortcuts={String(pencil)}
          onClick={() => notes.toggleMark(cell, pencil)}
        >
          <PencilMark pencil={pencil} />
        </button>
      ))}
      <button
        class="tool"
        aria-label={t("pencils-erase")}
        aria-keyshortcuts="0"
        onClick={() => notes.erase(cell)}
      >
        <Icon name="erase" />
      </button>
    </div>
  );
}
