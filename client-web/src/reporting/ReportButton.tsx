// The one button by which anything in a list is reported, so that no row needs its own.
import "./reporting.css";
import { t } from "../i18n/locale";
import { closeOverlay, overlay } from "../shell/Overlay";
import { ReportDialog } from "./ReportDialog";
import type { Reportable } from "./target";

interface Props extends Reportable {
  /** Show only "Report", where the place says what of. */
  short?: boolean;
  class?: string;
}

export function ReportButton({ short, class: look = "report-button", ...reportable }: Props) {
  if (reportable.targets.length === 0) return null;
  const label = t(`report-${reportable.kind}`);
  // The dialog keeps the targets of this moment, so that a new line or member moves none under a finger.
  const open = () => (overlay.value = <ReportDialog {...reportable} onClose={closeOverlay} />);
  return (
    <button class={look} aria-haspopup="dialog" aria-label={short ? label : undefined} onClick={open}>
      {short ? t("report") : label}
    </button>
  );
}
