// Downloading all that the server holds about a player, and deleting it.
import { useSignal } from "@preact/signals";
import { api } from "../../api/http";
import { changeSession } from "../../api/session";
import { status } from "../../api/status";
import type { CodeSent } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { ActionButton } from "../../ui/ActionButton";
import { Link } from "../../ui/Link";
import { CodeForm, mailCode } from "./CodeForm";

const FILE = "hunchless-data.json";
/** A browser may still be reading the file after the click has returned. */
const FILE_LIFE_MS = 60_000;

async function download() {
  const json = JSON.stringify(await api.export(), null, 2);
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: FILE }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE_MS);
}

const erase = (code?: string) => changeSession("deleted", () => api.delete({ code }));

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
  const sent = useSignal<CodeSent | undefined>(undefined);
  if (!sent.value) {
    return (
      <ActionButton
        label={t("delete")}
        question={`${t("delete.sure")} ${t("delete.by-code")}`}
        work={async () => (sent.value = await mailCode(email))}
      />
    );
  }
  return (
    <CodeForm
      email={email}
      sent={sent.value}
      label={t("delete.for-good")}
      use={erase}
      backLabel={t("delete.keep")}
      back={() => (sent.value = undefined)}
    />
  );
}
