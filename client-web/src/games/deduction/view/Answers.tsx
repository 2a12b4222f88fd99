// The two answers, in a bubble that points at the chosen square.
import "./answers.css";
import type { State } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { StateMark } from "../../../themes/Artwork";
import { useTheme } from "../../../themes/current";
import { Icon } from "../../../ui/Icon";
import { STATES, type ShownSquare } from "../state/squares";

interface Props {
  square: ShownSquare;
  onAnswer: (state: State) => void;
  onClose: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function Answers({ square, onAnswer, onClose, onKeyDown }: Props) {
  const { words } = useTheme();
  const { name, coordinate, tagName, row, column } = square;
  return (
    <div
      class="answers"
      role="group"
      aria-label={t("answers", { name, coordinate, tag: tagName })}
      data-under={row === 0 || undefined}
      style={{ "--row": row, "--column": column }}
      onKeyDown={onKeyDown}
    >
      {STATES.map((state) => (
        <button
          class="button answer"
          data-state={state}
          aria-keyshortcuts={words.format(`state-${state}.key`)}
          onClick={() => onAnswer(state)}
        >
          <StateMark state={state} />
          {words.format(`state-${state}.label`)}
          <kbd aria-hidden="true">{words.format(`state-${state}.key`)}</kbd>
        </button>
      ))}
      <button class="answers-close" aria-label={t("answers.close")} onClick={onClose}>
        <Icon name="erase" />
      </button>
    </div>
  );
}
