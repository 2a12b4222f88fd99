// Asks for a reload once the server is newer than this page.
import { signal } from "@preact/signals";
import { pageVersion } from "../api/upgrade";
import { t } from "../i18n/locale";

/** The banner takes space from the board, so it can be dismissed. It comes back if the page becomes incompatible. */
const dismissedAt = signal(pageVersion.peek());

export function UpgradeBanner() {
  if (pageVersion.value === dismissedAt.value) return null;
  return (
    <p class="banner">
      {t("upgrade-ready")}
      <button onClick={() => location.reload()}>{t("reload")}</button>
      <button onClick={() => (dismissedAt.value = pageVersion.value)}>{t("dismiss")}</button>
    </p>
  );
}
