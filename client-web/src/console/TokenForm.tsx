// Asks for the operator's token, and keeps it once the server has taken it.
import { useSignal } from "@preact/signals";
import { useAction } from "../ui/action";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Field } from "../ui/Field";
import { api } from "./api";
import { Title } from "./parts";
import { setToken } from "./token";

export function TokenForm() {
  const typed = useSignal("");
  const { run, busy, error } = useAction(async () => {
    const token = typed.value.trim();
    await api.overview(token);
    setToken(token);
  });
  return (
    <form class="card narrow" onSubmit={run}>
      <Title text="Operators only" />
      <p>
        The server printed its token when it first started, unless one was set with{" "}
        <code>--operator-token</code>. This tab keeps it until you close the tab or lock the console.
      </p>
      <Field label="Operator token" kind="secret" text={typed} />
      <ErrorMessage error={error} />
      <button class="button primary" aria-busy={busy}>
        Open the console
      </button>
    </form>
  );
}
