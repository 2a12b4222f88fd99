// A modal dialog, open for as long as it is rendered. The browser gives the focus back when it closes.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  class?: string;
  onClose: () => void;
  children: (close: () => void) => ComponentChildren;
}

export function Dialog({ title, class: kind = "dialog", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // A board's keyboard shortcuts must not fire from behind the dialog.
    <dialog
      ref={dialog}
      class={kind}
      aria-label={title}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {children(() => dialog.current?.close())}
    </dialog>
  );
}
