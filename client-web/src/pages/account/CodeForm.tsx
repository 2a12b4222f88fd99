// The form for the code that was mailed to an address, which can also ask for another.
import { causeOf } from "../../api/errors";
import { api } from "../../api/http";
import { status } from "../../api/status";
import { useSessionSignal } from "../../browser/session-state";
import type { CodeSent } from "../../generated/wire";
import { minutesOf } from "../../i18n/dates";
import { currentLanguage, t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction } from "../../ui/action";
import { ActionButton } from "../../ui/ActionButton";
import { Field } from "../../ui/Field";
import { useBefore } from "../../ui/useNow";

/** A mail whose code the player is to type. */
export interface Mail {
  email: string;
  /** The server's answer. Missing if the player already had a code. */
  sent?: CodeSent;
  /** When its six digits expire, by this device's clock. */
  until: number;
  replacesEarlier?: boolean;
}

/**
 * Asks for a code. An address at its mail limit is not an error, since the codes already mailed still work.
 */
export async function mailCode(email: string): Promise<Mail> {
  const sent = await api.requestCode({ email, language: currentLanguage() }).catch((error: unknown) => {
    if (causeOf(error) !== "already_mailed") throw error;
    return { already_mailed: true, existing_only: false, expires_in_ms: 0 };
  });
  return { email, sent, until: Date.now() + sent.expires_in_ms };
}

function whereToLook({ sent, until, replacesEarlier, ...mail }: Mail, isFresh: boolean): string {
  const email = mail.email.trim();
  if (!sent) return t("code.in-hand", { email });
  if (sent.already_mailed) return t("code.already-mailed", { email });
  if (!isFresh) return t("code.expired", { email });
  const where = status.value?.mail === "terminal" ? "code.printed" : "code.mailed";
  const news = t(sent.existing_only ? "code.existing-only" : where, { email });
  const expiry = t("code.expires", { minutes: minutesOf(until - Date.now()) });
  return replacesEarlier ? `${t("code.resent")} ${news} ${expiry}` : `${news} ${expiry}`;
}

interface Props {
  mail: Mail;
  onResent: (mail: Mail) => void;
  label: string;
  use: (code: string) => Promise<unknown>;
  backLabel: string;
  back: () => void;
}

export function CodeForm({ mail, onResent, label, use, backLabel, back }: Props) {
  const code = useSessionSignal<string>("code.typed", "");
  const isLong = useSessionSignal<boolean>("code.long", false);
  const isFresh = useBefore(mail.until);
  const submit = useAction(() => use(code.value));
  async function resend() {
    onResent({ ...(await mailCode(mail.email)), replacesEarlier: true });
    code.value = "";
  }
  function leave() {
    code.value = "";
    back();
  }
  function switchCode() {
    isLong.value = !isLong.value;
    code.value = "";
  }

  return (
    <form class="stack" onSubmit={submit.run}>
      <p class="remark" role="status">
        {whereToLook(mail, isFresh)}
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
      <button type="button" class="button" onClick={leave}>
        {backLabel}
      </button>
    </form>
  );
}
