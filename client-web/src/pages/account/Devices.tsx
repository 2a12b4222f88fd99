// Links another device to this player with a one-time code: shown on one, typed on the other.
import { api } from "../../api/http";
import { player } from "../../api/player";
import { enterSession } from "../../api/session";
import { useSessionSignal } from "../../browser/session-state";
import { minutesOf } from "../../i18n/dates";
import { t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction } from "../../ui/action";
import { ActionButton } from "../../ui/ActionButton";
import { Field } from "../../ui/Field";
import { useBefore } from "../../ui/useNow";

export function Devices() {
  return (
    <section class="card">
      <h2>{t("link")}</h2>
      {player.value && <ShowLinkCode />}
      {!player.value?.email && <EnterLinkCode />}
    </section>
  );
}

function ShowLinkCode() {
  const offer = useSessionSignal<{ code: string; until: number } | undefined>("link.shown", undefined);
  const fresh = useBefore(offer.value?.until ?? 0);
  async function ask() {
    const link = await api.link();
    offer.value = { code: link.code, until: Date.now() + (link.expires_in_ms ?? 0) };
  }
  return (
    <>
      <div role="status">
        {offer.value && fresh ? (
          <div class="stack">
            <p class="link-code" translate={false}>
              {offer.value.code}
            </p>
            <p class="quiet">
              {t("link.how", { address: `${location.host}/account` })}{" "}
              {t("code.expires", { minutes: minutesOf(offer.value.until - Date.now()) })} {t("link.secret")}
            </p>
          </div>
        ) : (
          <p class="quiet">{t(offer.value ? "link.expired" : "link.about")}</p>
        )}
      </div>
      <ActionButton label={t(offer.value ? "link.another" : "link.show")} work={ask} />
    </>
  );
}

function EnterLinkCode() {
  const code = useSessionSignal<string>("link.typed", "");
  const claim = useAction(() =>
    enterSession("linked", (retry_key) => api.claim({ code: code.value, retry_key })),
  );
  return (
    <form class="stack claim" onSubmit={claim.run}>
      <p class="quiet">{t("link.claim-about")}</p>
      <Field label={t("link.code")} kind="letters" text={code} />
      <SubmitButton action={claim} about="link" label={t("link.claim")} />
    </form>
  );
}
