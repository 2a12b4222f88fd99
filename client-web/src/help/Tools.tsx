// The bar above the clues: inspect, pencil marks and hints.
import "./help.css";
import type { Cell, HintStep } from "../generated/wire";
import { t } from "../i18n/locale";
import { Icon } from "../ui/Icon";
import type { Desk } from "./desk";
import { PENCILS } from "./notes";
import { PencilMark } from "./PencilMark";

interface Props {
  desk: Desk;
  count: number;
  /** The chosen square, if it is hidden and so can be marked. */
  markable?: Cell;
  hint: HintStep | null;
  awaitsHint: boolean;
  /** Whether the hint in hand has no more to give this player. */
  exhausted?: boolean;
  /** Absent where there are no hints. */
  onHint?: () => void;
}

export function Tools({ desk, count, markable, hint, awaitsHint, exhausted, onHint }: Props) {
  const { narrowed, pencilsOut } = desk;
  return (
    <div class="tools" data-pencils={pencilsOut.value || undefined}>
      <h2>
        <span>{t("tools-clues", { count })}</span>
      </h2>
      {pencilsOut.value && <Pencils desk={desk} cell={markable} />}
      <button
        class="tool"
        aria-expanded={pencilsOut.value}
        aria-keyshortcuts="m"
        onClick={() => (pencilsOut.value = !pencilsOut.value)}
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

function Pencils({ desk: { notes }, cell }: { desk: Desk; cell?: Cell }) {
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
