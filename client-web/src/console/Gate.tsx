// Asks for the operator's token, and keeps it once the server has taken it.
import { useSignal } from "@preact/signals";
import { api } from "./api";
import { Field, Title } from "./parts";
import { keepToken } from "./token";
import { Failure, useWork } from "./work";

export function Gate() {
  const typed = useSignal("");
  const { run, busy, failure } = useWork(async () => {
    const token = typed.value.trim();
    await api.overview(token);
    keepToken(token);
  });
  return (
    <form class="card narrow" onSubmit={run}>
      <Title text="Operators only" />
      <p>
        The server printed its token when it first started, unless one was set with{" "}
        <code>--operator-token</code>. This tab keeps it until you close the tab or lock the console.
      </p>
      <Field label="Operator token" text={typed} secret />
      <Failure failure={failure} />
      <button class="button primary" aria-busy={busy}>
        Open the console
      </button>
    </form>
  );
}
