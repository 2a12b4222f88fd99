// Asks before an order is sent to the room, and says so if it is refused.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Order } from "../generated/wire";
import type { Visit } from "../room/visit";
import { t } from "../wording/language";

interface Props {
  visit: Visit;
  /** The message whose attributes word the dialog. */
  about: "give-up" | "deal";
  order: Order;
  onClose: () => void;
  children: ComponentChildren;
}

export function OrderDialog({ visit, about, order, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [stage, setStage] = useState<"asking" | "sent" | "refused">("asking");
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function send() {
    if (stage === "sent") return;
    setStage("sent");
    const answer = await visit.order(order);
    if (answer.type === "ok") dialog.current?.close();
    else setStage("refused");
  }

  return (
    // The table's keys must not act from behind the dialog.
    <dialog
      ref={dialog}
      class="order"
      aria-label={t(`${about}.title`)}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="stack">
        <h2>{t(`${about}.title`)}</h2>
        {children}
        {stage === "refused" && (
          <p class="failure" role="alert">
            {t(`${about}.refused`)}
          </p>
        )}
        <div class="pair">
          <button class="button" onClick={() => dialog.current?.close()}>
            {t(stage === "sent" ? "dismiss" : `${about}.cancel`)}
          </button>
          <button class="button primary" aria-busy={stage === "sent"} onClick={() => void send()}>
            {stage === "sent" && <span class="spinner" />}
            {t(`${about}.confirm`)}
          </button>
        </div>
      </div>
    </dialog>
  );
}
