// A line, a name or a board, as the report dialog quotes it.
import type { Target } from "./target";

export function TargetText({ name, text, note }: Target) {
  return (
    <>
      <b dir="auto">{name}</b> {text && <span dir="auto">{text}</span>} {note && <small>{note}</small>}
    </>
  );
}
