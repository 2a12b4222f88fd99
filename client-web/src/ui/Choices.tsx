// A radio group, as cards, picture cards or chips, and a toggle switch.
import "./choices.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoicesProps<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value | undefined;
  word: (value: Value) => ComponentChildren;
  onChoose: (value: Value) => void;
}

export const Choices = <Value extends string | object>(props: ChoicesProps<Value>) => (
  <Radios kind="choices" {...props} />
);

/** For short values, many to a line. */
export const Chips = <Value extends string | number>(props: ChoicesProps<Value>) => (
  <Radios kind="chips" {...props} />
);

/** Chips under a visible label. `note` says more about the chosen one. */
export function ChipField<Value extends string | number>(props: ChoicesProps<Value> & { note?: string }) {
  return (
    <div class="field">
      <span aria-hidden="true">{[props.label, props.note].filter(Boolean).join(" · ")}</span>
      <Chips {...props} />
    </div>
  );
}

/** Cards that are chosen as a whole. `class` lays them out. */
export const PictureCards = <Value extends string>(props: ChoicesProps<Value> & { class: string }) => (
  <Radios kind={`picture-cards ${props.class}`} {...props} />
);

function Radios<Value extends string | number | object>(props: ChoicesProps<Value> & { kind: string }) {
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
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      aria-busy={busy}
      onClick={() => onFlip()}
    >
      <span>
        <b>{label}</b> <small>{about}</small>
      </span>
      <span class="switch-track" />
    </button>
  );
}
