// Asks which line or name is to be reported. The list is one tab stop, however long.
import { useState } from "preact/hooks";
import { searchable } from "../i18n/letters";
import { t } from "../i18n/locale";
import { Choices } from "../ui/Choices";
import type { Target } from "./target";
import { TargetText } from "./TargetText";

/** With more targets than this, the list gets a search field. */
const MANY = 12;

interface Props {
  label: string;
  hint?: string;
  targets: readonly Target[];
  chosen?: Target;
  onChoose: (target: Target) => void;
  onNext: () => void;
  onCancel: () => void;
}

export function TargetPicker({ label, hint, targets, chosen, onChoose, onNext, onCancel }: Props) {
  const [sought, setSought] = useState("");
  const [pressedNext, setPressedNext] = useState(false);
  const matches = ({ name, text = "" }: Target) => searchable(`${name} ${text}`).includes(searchable(sought));
  const shown = targets.filter(matches);
  const hasChosen = !!chosen && matches(chosen);

  function next(event: Event) {
    event.preventDefault();
    if (hasChosen) onNext();
    else setPressedNext(true);
  }

  return (
    <form onSubmit={next}>
      <p class="quiet">
        {label} {hint}
      </p>
      {targets.length > MANY && (
        <label class="field">
          <span class="unseen">{t("report-search")}</span>
          <input
            type="search"
            placeholder={t("report-search")}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        </label>
      )}
      {shown.length === 0 ? (
        <p role="status">{t("report-search.none")}</p>
      ) : (
        <Choices
          label={label}
          values={shown}
          chosen={chosen}
          word={(target) => <TargetText {...target} />}
          onChoose={onChoose}
        />
      )}
      {pressedNext && !hasChosen && (
        <p class="failure" role="alert">
          {t("report-next.unchosen")}
        </p>
      )}
      <div class="pair">
        <button type="button" class="button" onClick={onCancel}>
          {t("dismiss")}
        </button>
        <button class="button primary">{t("report-next")}</button>
      </div>
    </form>
  );
}
