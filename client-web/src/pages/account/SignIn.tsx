// Signing in: an address, then the code that was mailed to it.
import { useSignal } from "@preact/signals";
import { causeOf } from "../../api/errors";
import { api } from "../../api/http";
import { enterSession } from "../../api/session";
import { status } from "../../api/status";
import { useSessionSignal } from "../../browser/session-state";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction, type AsyncAction } from "../../ui/action";
import { Field } from "../../ui/Field";
import { CodeForm, mailCode, type Mail } from "./CodeForm";

const isSameAddress = (one: string, other: string) => one.trim().toLowerCase() === other.trim().toLowerCase();

export function SignIn() {
  const email = useSessionSignal<string>("sign-in.email", "");
  const mail = useSessionSignal<Mail | undefined>("sign-in.mail", undefined);
  const atCode = useSessionSignal<boolean>("sign-in.at-code", false);
  const cameBack = useSignal(false);
  function goToCode(next: Mail) {
    mail.value = next;
    atCode.value = true;
  }
  const ask: AsyncAction = useAction(async () => {
    const last = mail.value;
    // Another mail would void the code in hand.
    const stillWorks = last && isSameAddress(last.email, email.value) && Date.now() < last.until;
    // A request whose answer was lost may have been mailed all the same.
    const replacesEarlier = !!ask.error && causeOf(ask.error) === "unreachable";
    goToCode(stillWorks ? last : { ...(await mailCode(email.value)), replacesEarlier });
  });
  function skipMail({ currentTarget }: { currentTarget: HTMLButtonElement }) {
    if (currentTarget.form?.reportValidity()) goToCode({ email: email.value, until: 0 });
  }
  function back() {
    atCode.value = false;
    cameBack.value = true;
  }

  const delivery = status.value?.mail;
  function step() {
    if (delivery === "off") return <p>{t("sign-in.mail-off")}</p>;
    if (atCode.value && mail.value) {
      const to = mail.value.email;
      return (
        <CodeForm
          mail={mail.value}
          onResent={goToCode}
          label={t("sign-in")}
          use={(code) => enterSession("signed-in", (retry_key) => api.verify({ email: to, code, retry_key }))}
          backLabel={t("sign-in.back")}
          back={back}
        />
      );
    }
    return (
      <form class="stack" onSubmit={ask.run}>
        <p class="quiet">{t("sign-in.about")}</p>
        {delivery === "terminal" && <p class="remark">{t("sign-in.terminal")}</p>}
        <FeatureGate name="new_accounts" />
        <Field label={t("sign-in.email")} kind="email" text={email} focused={cameBack.value} />
        <SubmitButton action={ask} label={t("sign-in.ask")} primary />
        <button type="button" class="button" onClick={skipMail}>
          {t("sign-in.have-code")}
        </button>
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
