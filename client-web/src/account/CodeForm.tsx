// Takes the code that was mailed to an address, and can ask for another.
import { useSignal } from "@preact/signals";
import { api } from "../connection/http";
import type { CodeSent } from "../generated/wire";
import { useAction } from "../page/action";
import { ActionButton, Submit } from "../page/ActionButton";
import { Field } from "../page/Field";
import { status } from "../status/status";
import { spoken, t } from "../wording/language";
import { minutesOf } from "../editions/dates";

export const mailCode = (email: string) => api.requestCode({ email, language: spoken() });

interface Props {
  email: string;
  sent: CodeSent;
  label: string;
  use: (code: string) => Promise<unknown>;
  backLabel: string;
  back: () => void;
}

export function CodeForm({ email, sent: first, label, use, backLabel, back }: Props) {
  const code = useSignal("");
  const again = useSignal<CodeSent | undefined>(undefined);
  const submit = useAction(() => use(code.value));
  async function resend() {
    again.value = undefined;
    again.value = await mailCode(email);
    code.value = "";
  }

  const sent = again.value ?? first;
  const where = status.value?.mail === "terminal" ? "code.printed" : "code.mailed";
  return (
    <form class="stack" onSubmit={submit.run}>
      <p class="remark" role="status">
        {again.value && `${t("code.resent")} `}
        {t(sent.existing_only ? "code.existing-only" : where, { email: email.trim() })}{" "}
        {t("code.expires", { minutes: minutesOf(sent.expires_in_ms) })}
      </p>
      <Field label={t("code")} kind="digits" text={code} focused />
      <Submit action={submit} label={label} primary />
      <ActionButton label={t("code.resend")} work={resend} />
      <button type="button" class="button" onClick={back}>
        {backLabel}
      </button>
    </form>
  );
}
