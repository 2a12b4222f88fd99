// A labelled line of text that must be filled in.
import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** An address is typed as text: a browser's own check of one refuses accents that the server accepts. */
const KINDS = {
  name: { autocomplete: "nickname" },
  plain: { autocomplete: "off" },
  secret: { type: "password", autocomplete: "current-password" },
  email: { autocomplete: "email", inputMode: "email", autocapitalize: "none", spellcheck: false },
  digits: { autocomplete: "one-time-code", inputMode: "numeric", class: "typed-code" },
  letters: { autocomplete: "off", autocapitalize: "characters", spellcheck: false, class: "typed-code" },
} as const;

interface Props {
  label: string;
  kind: keyof typeof KINDS;
  text: Signal<string>;
  /** For a field that takes the place of whatever had the focus. */
  focused?: boolean;
}

export function Field({ label, kind, text, focused }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (focused) input.current?.focus();
  }, []);
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        required
        {...KINDS[kind]}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </label>
  );
}
