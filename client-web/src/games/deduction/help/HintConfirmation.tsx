// The confirmation before a hint step is spent: for a player who has turned that setting on,
// and before the first that costs time in a race.
import { t } from "../../../i18n/locale";
import { Dialog } from "../../../ui/Dialog";

interface Props {
  step: number;
  /** What it costs, if more than being counted. */
  cost?: string;
  onYes: () => void;
  onClose: () => void;
}

export function HintConfirmation({ step, cost, onYes, onClose }: Props) {
  const title = t("ask-hint.title", { step: Math.min(step, 3) });
  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => (
        <div class="stack">
          <h2>{title}</h2>
          <p>{cost ?? t("ask-hint")}</p>
          <div class="pair">
            <button class="button" onClick={close}>
              {t("ask-hint.cancel")}
            </button>
            <button
              class="button primary"
              onClick={() => {
                close();
                onYes();
              }}
            >
              {t("ask-hint.confirm")}
            </button>
          </div>
        </div>
      )}
    </Dialog>
  );
}
