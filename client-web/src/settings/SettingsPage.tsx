// The settings at an address of their own.
import { Page } from "../page/Page";
import { t } from "../wording/language";
import { SettingsForm } from "./SettingsForm";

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
