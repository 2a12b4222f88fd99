// Asks for the name that other players will see.
import { ensureName } from "../../api/player";
import { useSessionSignal } from "../../browser/session-state";
import { t } from "../../i18n/locale";
import { ActionFailure } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";

/** Anyone can craft a URL, so its room is shown only if it looks like a code. */
const CODE_LIKE = /^[a-z\d -]{1,12}$/i;

export function NameForm({ room = "" }: { room?: string }) {
  const name = useSessionSignal<string>("name.typed", "");
  const save = useAction(() => ensureName(name.value));
  return (
    <form class="card narrow" onSubmit={save.run}>
      {CODE_LIKE.test(room) && (
        <p>
          <b>{t("name-room", { code: room.toUpperCase() })}</b>
        </p>
      )}
      <h1>{t("name-title")}</h1>
      <p class="quiet">{t("name-why")}</p>
      <label class="field">
        {t("name-label")}
        <input
          ref={focus}
          required
          autocomplete="nickname"
          value={name.value}
          onInput={(event) => (name.value = event.currentTarget.value)}
        />
      </label>
      <button class="button primary" aria-busy={save.busy}>
        {t("name-submit")}
      </button>
      <ActionFailure about="name" action={save} />
    </form>
  );
}

function focus(input: HTMLInputElement | null) {
  input?.focus();
}
