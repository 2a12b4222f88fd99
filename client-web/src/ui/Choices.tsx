// A radio group, as cards or as chips, and a toggle switch.
import "./choices.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoicesProps<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  word: (value: Value) => ComponentChildren;
  onChoose: (value: Value) => void;
}

export const Choices = <Value extends string>(props: ChoicesProps<Value>) => (
  <Radios kind="choices" {...props} />
);

/** For short values, many to a line. */
export const Chips = <Value extends string | number>(props: ChoicesProps<Value>) => (
  <Radios kind="chips" {...props} />
);

function Radios<Value extends string | number>(props: ChoicesProps<Value> & { kind: string }) {
  const { kind, label, values, chosen, word, onChoose } = props;
  const name = useId();
  return (
    <div class={kind} role="radiogroup" aria-label={label}>
      {values.map((value) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
          <span>{word(value)}</span>
        </label>
      ))}
    </div>
  );
}

interface ToggleSwitchProps {
  label: string;
  about: string;
  on: boolean;
  busy?: boolean;
  onFlip: () => void;
}

export function ToggleSwitch({ label, about, on, busy, onFlip }: ToggleSwitchProps) {
  return (
    <button class="switch" role="switch" aria-checked={on} aria-busy={busy} onClick={() => onFlip()}>
      <span>
        <b>{label}</b> <small>{about}</small>
      </span>
      <span class="switch-track" />
    </button>
  );
}
