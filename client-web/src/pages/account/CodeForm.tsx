// The form for the code that was mailed to an address, which can also ask for another.
import { useSignal } from "@preact/signals";
import { causeOf } from "../../api/errors";
import { api } from "../../api/http";
import { status } from "../../api/status";
import type { CodeSent } from "../../generated/wire";
import { minutesOf } from "../../i18n/dates";
import { currentLanguage, t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction } from "../../ui/action";
import { ActionButton } from "../../ui/ActionButton";
import { Field } from "../../ui/Field";

/**
 * Asks for a code. An address at its mail limit is not an error, since the codes already mailed still work.
 */
export async function mailCode(email: string): Promise<CodeSent> {
  try {
    return await api.requestCode({ email, language: currentLanguage() });
  } catch (error) {
    if (causeOf(error) !== "already_mailed") throw error;
    return { already_mailed: true, existing_only: false, expires_in_ms: 0 };
  }
}

function whereToLook(sent: CodeSent, email: string, isAgain: boolean): string {
  if (sent.already_mailed) return t("code.already-mailed", { email });
  const where = status.value?.mail === "terminal" ? "code.printed" : "code.mailed";
  const news = t(sent.existing_only ? "code.existing-only" : where, { email });
  const expiry = t("code.expires", { minutes: minutesOf(sent.expires_in_ms) });
  return isAgain ? `${t("code.resent")} ${news} ${expiry}` : `${news} ${expiry}`;
}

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
  const isLong = useSignal(false);
  const again = useSignal<CodeSent | undefined>(undefined);
  const submit = useAction(() => use(code.value));
  async function resend() {
    again.value = undefined;
    again.value = await mailCode(email);
    code.value = "";
  }
  function switchCode() {
    isLong.value = !isLong.value;
    code.value = "";
  }

  return (
    <form class="stack" onSubmit={submit.run}>
      <p class="remark" role="status">
        {whereToLook(again.value ?? first, email.trim(), again.value !== undefined)}
      </p>
      {isLong.value ? (
        <Field key="long" label={t("code.long")} kind="letters" text={code} focused />
      ) : (
        <Field key="short" label={t("code")} kind="digits" text={code} focused />
      )}
      <SubmitButton action={submit} label={label} primary />
      <button type="button" class="button" onClick={switchCode}>
        {t(isLong.value ? "code.use-short" : "code.use-long")}
      </button>
      <ActionButton label={t("code.resend")} work={resend} />
      <button type="button" class="button" onClick={back}>
        {backLabel}
      </button>
    </form>
  );
}
