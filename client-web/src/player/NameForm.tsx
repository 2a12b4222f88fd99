// Asks for the name that other players will see.
import { useSignal } from "@preact/signals";
import { Failure, useAction } from "../page/action";
import { t } from "../wording/language";
import { takeName } from "./player";

export function NameForm() {
  const name = useSignal("");
  const save = useAction(() => takeName(name.value));
  return (
    <form class="card narrow" onSubmit={save.run}>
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
      <Failure about="name" cause={save.failure} />
    </form>
  );
}

function focus(input: HTMLInputElement | null) {
  input?.focus();
}
