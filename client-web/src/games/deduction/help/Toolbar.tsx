// The bar above the clues: what-if, pencil marks, inspect and hints.
import "./help.css";
import "./tools.css";
import type { ComponentChildren } from "preact";
import type { Cell, HintStep } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { Icon } from "../../../ui/Icon";
import type { HelpState } from "./help-state";
import { PENCILS, type Suppositions } from "./notes";
import { PencilMark } from "./PencilMark";
import { WhatIfTools } from "./WhatIf";

interface Props {
  helpState: HelpState;
  /** The chosen square, if it is hidden and so can be marked. */
  markable?: Cell;
  supposed: Suppositions;
  hint: HintStep | null;
  awaitsHint: boolean;
  /** Whether the current hint has nothing more to give this player. */
  exhausted?: boolean;
  /** Absent where there are no hints. */
  onHint?: () => void;
  /** What the next step costs in a race. */
  hintCost?: string;
  /** Further tools. */
  children?: ComponentChildren;
}

export function Toolbar(props: Props) {
  const { helpState, markable, supposed, hint, awaitsHint, exhausted, onHint, hintCost, children } = props;
  const { narrowed, pencilsOpen, supposing } = helpState;
  const mark = (
    <button
      key="mark"
      class="tool"
      aria-expanded={pencilsOpen.value}
      aria-keyshortcuts="m"
      onClick={() => (pencilsOpen.value = !pencilsOpen.value)}
    >
      <Icon name="mark" />
      <span>{t("tool-mark")}</span>
    </button>
  );
  // The pencils need the whole bar.
  if (pencilsOpen.value) {
    return (
      <div class="tools">
        {mark}
        <Pencils helpState={helpState} cell={markable} />
      </div>
    );
  }
  return (
    <div class="tools">
      <WhatIfTools helpState={helpState} supposed={supposed} />
      {!supposing.value && mark}
      <button
        class="tool"
        aria-pressed={narrowed.value}
        aria-keyshortcuts="i"
        onClick={() => (narrowed.value = !narrowed.value)}
      >
        <Icon name="inspect" />
        <span>{t("tool-inspect")}</span>
      </button>
      {!supposing.value && children}
      {onHint && (
        <button
          class="tool"
          aria-disabled={exhausted}
          aria-busy={awaitsHint}
          aria-keyshortcuts="h"
          onClick={onHint}
        >
          <Icon name="hint" />
          <span>
            {t("tool-hint", { step: hint?.step ?? 0 })}
            {hintCost && hint?.step !== 3 && <b> {hintCost}</b>}
          </span>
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
