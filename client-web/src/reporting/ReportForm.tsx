// Shows what is being reported and who will see it, takes a reason, and sends the report.
import { api } from "../api/http";
import { player, signIn } from "../api/player";
import { useSessionSignal } from "../browser/session-state";
import type { ReportKind } from "../generated/wire";
import { lettersOf } from "../i18n/letters";
import { t } from "../i18n/locale";
import { ActionFailure } from "../shell/controls/Failure";
import { useAction } from "../ui/action";
import type { Target } from "./target";
import { TargetText } from "./TargetText";

const MAX_CHARACTERS = 300;

interface Props {
  kind: ReportKind;
  target: Target;
  /** Set if there is a list to go back to. */
  onBack?: () => void;
  onClose: () => void;
  onSent: () => void;
}

export function ReportForm({ kind, target, onBack, onClose, onSent }: Props) {
  // Kept in the tab until it is sent, so that Escape, Back and a reload lose nothing.
  const draft = useSessionSignal<string>(`report.${JSON.stringify(target.ids)}`, "");
  const reason = draft.value.trim();
  const excess = lettersOf(reason).length - MAX_CHARACTERS;
  const send = useAction(async () => {
    await signIn();
    await api.report({ ...target.ids, reason: reason || undefined });
    draft.value = "";
  }, onSent);
  // A report that is on its way cannot be taken back.
  const back = send.busy ? undefined : onBack;

  return (
    <form onSubmit={excess > 0 ? (event) => event.preventDefault() : send.run}>
      <blockquote>
        <p>
          <TargetText {...target} />
        </p>
      </blockquote>
      <label class="field">
        {t("report-reason")}
        <textarea
          rows={2}
          dir="auto"
          readOnly={send.busy}
          aria-invalid={excess > 0}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
      </label>
      <p class="quiet">
        {t(`report-${kind}.evidence`)} {t("report-readers")} {!player.value && t("report-readers.visitor")}
      </p>
      <footer>
        {excess > 0 ? (
          <p class="failure" role="alert">
            {t("report-reason.too-long", { count: excess, most: MAX_CHARACTERS })}
          </p>
        ) : (
          <ActionFailure about="report" action={send} />
        )}
        <div class="pair">
          <button type="button" class="button" onClick={back ?? onClose}>
            {t(back ? "report-back" : "dismiss")}
          </button>
          <button class="button primary" aria-busy={send.busy} aria-disabled={excess > 0}>
            {send.busy && <span class="spinner" />}
            {t("report-send")}
          </button>
        </div>
      </footer>
    </form>
  );
}
