// Signing out, here or everywhere. A guest has no address to come back with, and is warned.
import { api } from "../../api/http";
import { leaveSession } from "../../api/session";
import { t } from "../../i18n/locale";
import { ActionButton } from "../../ui/ActionButton";

const signOut = (everywhere: boolean) => leaveSession("signed-out", () => api.signOut({ everywhere }));

export function SignOut({ guest }: { guest: boolean }) {
  return (
    <section class="card">
      <h2>{t("sign-out")}</h2>
      <ActionButton
        label={t("sign-out.here")}
        question={guest ? t("sign-out.guest-here") : undefined}
        work={() => signOut(false)}
      />
      <ActionButton
        label={t("sign-out.everywhere")}
        question={t(guest ? "sign-out.guest-everywhere" : "sign-out.sure")}
        work={() => signOut(true)}
      />
    </section>
  );
}
