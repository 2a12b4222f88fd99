// Asks for a reload once the server is newer than this page.
import { signal } from "@preact/signals";
import { t } from "../wording/language";
import { age } from "./upgrade";

/** The banner covers the masthead, so it can be put away. It comes back if the page can no longer keep up. */
const dismissedAt = signal(age.peek());

export function UpgradeBanner() {
  if (age.value === dismissedAt.value) return null;
  return (
    <p class="banner">
      {t("upgrade-ready")}
      <button onClick={() => location.reload()}>{t("reload")}</button>
      <button onClick={() => (dismissedAt.value = age.value)}>{t("dismiss")}</button>
    </p>
  );
}
