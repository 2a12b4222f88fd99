// A labelled, required text input.
import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Input attributes by kind. An email address is plain text,
 * since a browser's own validation refuses accents that the server accepts.
 */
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
  /** Focus it on mount: for a field that replaces whatever had the focus. */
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
