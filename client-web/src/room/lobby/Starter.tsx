// The button that starts a round or a match, under a line on what it will start. It stays in view.
import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  summary: string;
  busy: boolean;
  disabled?: boolean;
  /** Why the last try failed. */
  children: ComponentChildren;
}

export function Starter({ label, summary, busy, disabled, children }: Props) {
  return (
    <div class="starter">
      {children}
      <p class="starter-summary">{summary}</p>
      <button class="button primary" aria-busy={busy} disabled={disabled}>
        {busy && <span class="spinner" />}
        {label}
      </button>
    </div>
  );
}
