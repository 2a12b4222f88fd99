// A button that opens the form for renaming a player.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "../ui/action";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Field } from "../ui/Field";
import { api } from "./api";
import { isolate } from "./format";
import { outcomeOf, type ModerationProps } from "./moderation-buttons";

export function RenameButton(props: ModerationProps) {
  /** Undefined until the form is first opened, so that mounting does not take the focus. */
  const open = useSignal<boolean | undefined>(undefined);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (open.value === false) button.current?.focus();
  }, [open.value]);
  if (open.value) return <RenameForm {...props} onClose={() => (open.value = false)} />;
  return (
    <button ref={button} class="button slim" onClick={() => (open.value = true)}>
      Rename
    </button>
  );
}

function RenameForm({ player, onDone, onClose }: ModerationProps & { onClose: () => void }) {
  const typed = useSignal("");
  const { run, busy, error } = useAction(async () => {
    const name = typed.value.trim();
    const reply = await api.rename(player.id, { name });
    const done = `They are now called ${isolate(name)}.`;
    await onDone(outcomeOf(reply, done, `they were already called ${isolate(name)}.`), { name });
  }, onClose);
  return (
    <form class="question" onSubmit={run}>
      <p>
        Rename <bdi>{player.name}</bdi>, on their account and in their rooms. A class keeps the name that it
        gave them.
      </p>
      <Field label="New name, up to 30 characters" kind="plain" text={typed} focused />
      <ErrorMessage error={error} />
      <button type="button" class="button slim" onClick={onClose}>
        Cancel
      </button>
      <button class="button slim primary" aria-busy={busy}>
        Rename
      </button>
    </form>
  );
}
