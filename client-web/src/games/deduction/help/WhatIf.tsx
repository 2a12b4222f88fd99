// What-if pencilling: its tools, and what it tells the player. It judges nothing, so it is no hint.
import { t } from "../../../i18n/locale";
import { Icon } from "../../../ui/Icon";
import { stripMarks } from "../wording/marks";
import type { HelpPhrases } from "./help-phrases";
import type { HelpState } from "./help-state";
import type { Suppositions } from "./notes";

interface Props {
  helpState: HelpState;
  supposed: Suppositions;
}

export function WhatIfTools({ helpState, supposed }: Props) {
  const { supposing } = helpState;
  return (
    <>
      <button
        class="tool what-if"
        aria-pressed={supposing.value}
        aria-keyshortcuts="w"
        onClick={() => helpState.toggleSupposing()}
      >
        <Icon name="fork" />
        <span>{t("tool-what-if")}</span>
      </button>
      {(supposing.value || supposed.size > 0) && (
        <button class="tool" aria-keyshortcuts="Delete" onClick={() => helpState.discardWhatIf()}>
          <Icon name="erase" />
          <span>{t("tool-discard")}</span>
        </button>
      )}
      {supposing.value && (
        <button
          class="tool"
          data-repeatable
          aria-disabled={supposed.size === 0}
          aria-keyshortcuts="Backspace"
          onClick={() => helpState.undoSupposition(supposed)}
        >
          <Icon name="undo" />
          <span>{t("tool-undo")}</span>
        </button>
      )}
    </>
  );
}

/** Says how to begin. After that the board shows each change, and only a screen reader is told. */
export function WhatIfNotice({ helpState, supposed, phrases }: Props & { phrases: HelpPhrases }) {
  const chosen = helpState.chosen.value;
  const state = chosen === undefined ? undefined : supposed.get(chosen);
  function notice() {
    if (!helpState.supposing.value) return undefined;
    if (supposed.size === 0) return t("what-if-begin");
    if (chosen === undefined || state === undefined) return t("what-if-count", { count: supposed.size });
    return stripMarks(t("what-if-supposed", phrases.about(chosen, state)));
  }
  return (
    <p class={helpState.supposing.value && supposed.size === 0 ? "what-if-notice" : "unseen"} role="status">
      {notice()}
    </p>
  );
}
