// A row of moderation buttons, and under it the outcome of the last one that was pressed.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { PlayerSummary } from "../generated/wire";
import type { OnDone } from "./moderation-buttons";

export type OnChange = (change: Partial<PlayerSummary>) => void | Promise<void>;

interface Props {
  /** Brings the view up to date after an action. */
  onChange: OnChange;
  children: (onDone: OnDone) => ComponentChildren;
}

export function Toolbar({ onChange, children }: Props) {
  const outcome = useSignal("");
  async function onDone(text: string, change: Partial<PlayerSummary> = {}) {
    outcome.value = text;
    await onChange(change);
  }
  /** The last outcome must not pass for that of the next action. */
  function forget({ target }: Event) {
    if (target instanceof Element && target.closest("button")) outcome.value = "";
  }
  return (
    <div class="toolbar" onClickCapture={forget}>
      <div class="row">{children(onDone)}</div>
      <p class="outcome" role="status">
        {outcome.value}
      </p>
    </div>
  );
}
