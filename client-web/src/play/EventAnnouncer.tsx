// An ARIA live log that reads a play's events to a screen reader, in order, however close together they come.
import type { ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Seq } from "../generated/wire";
import { useEvents } from "./useEvents";

/** How many lines the log keeps: enough for a busy room, and few enough to read back through. */
const KEPT = 5;

interface Props<Event> {
  latest: ReadonlySignal<Event | undefined>;
  /** Words an event. Empty for one that is announced elsewhere. */
  word: (event: Event) => string;
}

export function EventAnnouncer<Event extends { seq: Seq }>({ latest, word }: Props<Event>) {
  const [lines, setLines] = useState<{ seq: Seq; text: string }[]>([]);
  useEvents(latest, (event) => {
    const text = word(event);
    if (text) setLines((lines) => [...lines, { seq: event.seq, text }].slice(-KEPT));
  });
  return (
    <div class="unseen" role="log">
      {lines.map(({ seq, text }) => (
        <p key={seq}>{text}</p>
      ))}
    </div>
  );
}
