// The operator's notice, at the top of every page.
import "./notice.css";
import { signal } from "@preact/signals";
import { status } from "../api/status";
import { t } from "../i18n/locale";

/** A phone needs the space for its board, so a notice can be dismissed until its text changes. */
const dismissed = signal<string>();

export function Notice() {
  const notice = status.value?.notice;
  return (
    <div aria-live="polite">
      {notice && notice !== dismissed.value && (
        <aside class="operator-notice" aria-label={t("notice")}>
          <p dir="auto">{notice}</p>
          <button aria-label={t("notice.dismiss")} onClick={() => (dismissed.value = notice)}>
            ×
          </button>
        </aside>
      )}
    </div>
  );
}
