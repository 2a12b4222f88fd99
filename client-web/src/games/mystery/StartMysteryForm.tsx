// The host's form for a room's next round of Mystery, which has no choices of its own.
import type { StartFormProps } from "../../multiplayer/room-game";
import { ActionFailure } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";

export function StartMysteryForm({ label, start, children }: StartFormProps) {
  const action = useAction(start);
  return (
    <form class="stack" onSubmit={action.run}>
      {children}
      <div class="stack starter">
        <button class="button primary" aria-busy={action.busy}>
          {label}
        </button>
        <ActionFailure about="round" action={action} />
      </div>
    </form>
  );
}
