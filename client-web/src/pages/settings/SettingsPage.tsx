// The settings as a page of their own.
import { t } from "../../i18n/locale";
import { Page } from "../../shell/Page";
import { SettingsForm } from "../../shell/settings/SettingsForm";

export function SettingsPage() {
  return (
    <Page title={t("settings-title")}>
      <div class="stack settings-page">
        <h1>{t("settings-title")}</h1>
        <SettingsForm />
      </div>
    </Page>
  );
}
