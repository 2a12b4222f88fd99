// Signing in: an address, then the code that was mailed to it.
import { useSignal } from "@preact/signals";
import { api } from "../../api/http";
import { changeSession } from "../../api/session";
import { status } from "../../api/status";
import type { CodeSent } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction } from "../../ui/action";
import { Field } from "../../ui/Field";
import { CodeForm, mailCode } from "./CodeForm";

export function SignIn() {
  const email = useSignal("");
  const sent = useSignal<CodeSent | undefined>(undefined);
  const cameBack = useSignal(false);
  const ask = useAction(
    () => mailCode(email.value),
    (reply) => (sent.value = reply),
  );
  const verify = (code: string) => changeSession("signed-in", () => api.verify({ email: email.value, code }));
  function back() {
    sent.value = undefined;
    cameBack.value = true;
  }

  const mail = status.value?.mail;
  function step() {
    if (mail === "off") return <p>{t("sign-in.mail-off")}</p>;
    if (sent.value) {
      return (
        <CodeForm
          email={email.value}
          sent={sent.value}
          label={t("sign-in")}
          use={verify}
          backLabel={t("sign-in.back")}
          back={back}
        />
      );
    }
    return (
      <form class="stack" onSubmit={ask.run}>
        <p class="quiet">{t("sign-in.about")}</p>
        {mail === "terminal" && <p class="remark">{t("sign-in.terminal")}</p>}
        <FeatureGate name="new_accounts" />
        <Field label={t("sign-in.email")} kind="email" text={email} focused={cameBack.value} />
        <SubmitButton action={ask} label={t("sign-in.ask")} primary />
      </form>
    );
  }
  return (
    <section class="card">
      <h2>{t("sign-in")}</h2>
      {step()}
    </section>
  );
}
