// A timeline's entries, earliest first, each of which opens to its JSON.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Timeline, TimelineEntry } from "../generated/wire";
import { formatCount, formatInstant, formatTime } from "./format";
import { matching } from "./matching";
import { Filter } from "./parts";

/** How often to poll a timeline that may be growing. */
export const FOLLOW_EVERY_MS = 3000;

const isAtEnd = (list: Element) => list.scrollHeight - list.scrollTop - list.clientHeight < 2;

interface Props {
  timeline: Timeline;
  /** Called when the operator opens an entry, moves the focus to one, or scrolls back. */
  onRead?: () => void;
}

export function TimelineEntries({ timeline: { entries, omitted, round, rounds }, onRead }: Props) {
  const typed = useSignal("");
  const shown = matching(entries, typed.value, ({ text }) => text);
  const scroller = useRef<HTMLDivElement>(null);
  /** Like `tail -f`, the list stays at its end until the operator reads back. An earlier round opens at its start. */
  const tailing = useRef(round === (rounds.at(-1)?.number ?? 0));
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list || !tailing.current) return;
    if (!list.querySelector("[open], :focus-visible")) list.scrollTop = list.scrollHeight;
    tailing.current = isAtEnd(list);
    lastTop.current = list.scrollTop;
  }, [shown]);

  /** Only a scroll upwards leaves the end. A narrower window, whose lines wrap, does not. */
  function onScroll({ currentTarget: list }: { currentTarget: Element }) {
    if (isAtEnd(list)) tailing.current = true;
    else if (list.scrollTop < lastTop.current) {
      tailing.current = false;
      onRead?.();
    }
    lastTop.current = list.scrollTop;
  }

  if (entries.length === 0) return <p class="quiet">Nothing has happened here yet.</p>;
  return (
    <>
      <Filter label="Find in the timeline" text={typed} />
      {omitted > 0 && (
        <p class="quiet">
          This leaves out the first {formatCount(omitted, "entry", "entries")}. The API has them all, under{" "}
          <code>/api/logs</code>.
        </p>
      )}
      {shown.length === 0 && <p class="quiet">No entry has those words. Try fewer.</p>}
      <div ref={scroller} class="scroller" onScroll={onScroll} onFocusIn={onRead} onClick={onRead}>
        <ol class="timeline" aria-label="Timeline">
          {shown.map((entry) => (
            <Entry key={`${entry.play ?? ""}/${entry.seq}`} {...entry} />
          ))}
        </ol>
      </div>
    </>
  );
}

/** Its props are primitives and it reads a signal, so a poll does not render it again. */
function Entry({ play, seq, at, text, event }: TimelineEntry) {
  const open = useSignal(false);
  return (
    <li>
      <details onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
        <summary>
          <span class="quiet">{formatTime(at)}</span> {text}
        </summary>
        {open.value && (
          <>
            <p class="quiet">
              Event {seq} of {play ? `play ${play}` : "the room"}, {formatInstant(at)}
            </p>
            <pre>
              <code>{event}</code>
            </pre>
          </>
        )}
      </details>
    </li>
  );
}
