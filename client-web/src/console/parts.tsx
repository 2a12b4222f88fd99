// The console's small components: a title, a card, a table, a badge and a filter.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A view's heading. It sets the tab's title, and takes the focus so that a screen reader announces the view.
 */
export function Title({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => {
    document.title = `${text} · Hunchless console`;
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      <bdi>{text}</bdi>
    </h1>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface TableProps {
  label: string;
  columns: string[];
  /** The last columns, which hold numbers. */
  figures?: string[];
  children: ComponentChildren;
}

/** A table in a scrolling region, which is focusable so that the keyboard can scroll it. */
export function Table({ label, columns, figures = [], children }: TableProps) {
  return (
    <div class="scroller" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[...columns, ...figures].map((name) => (
              <th key={name} scope="col" class={figures.includes(name) ? "figure" : undefined}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Badge({ text, bad }: { text: string; bad?: boolean }) {
  return <span class={bad ? "badge bad" : "badge"}>{text}</span>;
}

/** A field that narrows a list as it is typed in. */
export function Filter({ label, text }: { label: string; text: Signal<string> }) {
  return (
    <label class="field">
      {label}
      <input type="search" value={text.value} onInput={(event) => (text.value = event.currentTarget.value)} />
    </label>
  );
}
