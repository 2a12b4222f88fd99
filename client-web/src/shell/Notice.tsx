// The operator's notice, at the top of every page.
import "./notice.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { status } from "../api/status";
import { readPreference, writePreference } from "../browser/preferences";
import { onStorageChange } from "../browser/storage";
import { t } from "../i18n/locale";

/** A phone needs the space for its board, so a notice can be dismissed until its text changes. */
const dismissed = signal(readPreference("dismissed-notice"));

function dismiss(notice: string) {
  dismissed.value = notice;
  writePreference("dismissed-notice", notice);
}

export function Notice() {
  const notice = status.value?.notice;
  useEffect(() => onStorageChange(() => (dismissed.value = readPreference("dismissed-notice"))), []);
  return (
    <div aria-live="polite">
      {notice && notice !== dismissed.value && (
        <aside class="operator-notice" aria-label={t("notice")}>
          <p dir="auto">{notice}</p>
          <button aria-label={t("notice.dismiss")} onClick={() => dismiss(notice)}>
            ×
          </button>
        </aside>
      )}
    </div>
  );
}
