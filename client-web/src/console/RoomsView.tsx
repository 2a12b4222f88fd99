// Finding a room by its code or link.
import { useSignal } from "@preact/signals";
import { useAction } from "../ui/action";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Field } from "../ui/Field";
import { hashOf } from "./address";
import { api } from "./api";
import { Title } from "./parts";

export function RoomsView() {
  const typed = useSignal("");
  const { run, busy, error } = useAction(async () => {
    // The server normalises a typed code, but a pasted link cannot go in a path, so extract its code.
    const code = /\/r\/([^/?#]+)/.exec(typed.value)?.[1] ?? typed.value;
    location.hash = hashOf("rooms", (await api.room(code)).room);
  });
  return (
    <>
      <Title text="Rooms" />
      <form class="card form" onSubmit={run}>
        <p>Open any room that is still stored, whether or not someone is in it.</p>
        <div class="joined">
          <Field label="Room code or link" kind="plain" text={typed} />
          <button class="button primary" aria-busy={busy}>
            Open
          </button>
        </div>
        <ErrorMessage error={error} />
      </form>
    </>
  );
}
