// Downloading all that the server holds about a player, and deleting it.
import { api } from "../../api/http";
import { leaveSession } from "../../api/session";
import { status } from "../../api/status";
import { useSessionSignal } from "../../browser/session-state";
import { t } from "../../i18n/locale";
import { ActionButton } from "../../ui/ActionButton";
import { Link } from "../../ui/Link";
import { CodeForm, mailCode, type Mail } from "./CodeForm";

const FILE = "hunchless-data.json";
/** A browser may still be reading the file after the click has returned. */
const FILE_LIFE_MS = 60_000;

async function download() {
  const json = JSON.stringify(await api.export(), null, 2);
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: FILE }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE_MS);
}

const erase = (code?: string) => leaveSession("deleted", () => api.delete({ code }));

export function PlayerData({ email }: { email: string | null }) {
  return (
    <section class="card">
      <h2>{t("data")}</h2>
      <p class="quiet">
        {t("data.about")} <Link to="/privacy">{t("privacy-title")}</Link>
      </p>
      <ActionButton label={t("data.download")} work={download} />
      {email && status.value?.mail !== "off" ? (
        <DeleteByCode email={email} />
      ) : (
        <ActionButton
          label={t(email ? "delete" : "delete.guest")}
          question={t("delete.sure")}
          work={() => erase()}
        />
      )}
    </section>
  );
}

function DeleteByCode({ email }: { email: string }) {
  const mail = useSessionSignal<Mail | undefined>("delete.mail", undefined);
  if (!mail.value) {
    return (
      <ActionButton
        label={t("delete")}
        question={`${t("delete.sure")} ${t("delete.by-code")}`}
        work={async () => (mail.value = await mailCode(email))}
      />
    );
  }
  return (
    <CodeForm
      mail={mail.value}
      onResent={(newer) => (mail.value = newer)}
      label={t("delete.for-good")}
      use={erase}
      backLabel={t("delete.keep")}
      back={() => (mail.value = undefined)}
    />
  );
}
