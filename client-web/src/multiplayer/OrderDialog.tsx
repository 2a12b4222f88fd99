// A confirmation dialog that sends an order to the room, and reports a refusal.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Order } from "../generated/wire";
import { t } from "../i18n/locale";
import { Dialog } from "../ui/Dialog";
import type { RoomSession } from "./room-session";

interface Props {
  session: RoomSession;
  /** The message whose attributes word the dialog. */
  about: "give-up" | "deal";
  order: Order;
  onClose: () => void;
  children: ComponentChildren;
}

export function OrderDialog({ session, about, order, onClose, children }: Props) {
  const [stage, setStage] = useState<"asking" | "sent" | "refused">("asking");

  async function send(close: () => void) {
    if (stage === "sent") return;
    setStage("sent");
    const reply = await session.order(order);
    if (reply.type === "ok") close();
    else setStage("refused");
  }

  return (
    <Dialog title={t(`${about}.title`)} onClose={onClose}>
      {(close) => (
        <div class="stack">
          <h2>{t(`${about}.title`)}</h2>
          {children}
          {stage === "refused" && (
            <p class="failure" role="alert">
              {t(`${about}.refused`)}
            </p>
          )}
          <div class="pair">
            <button class="button" onClick={close}>
              {t(stage === "sent" ? "dismiss" : `${about}.cancel`)}
            </button>
            <button class="button primary" aria-busy={stage === "sent"} onClick={() => void send(close)}>
              {stage === "sent" && <span class="spinner" />}
              {t(`${about}.confirm`)}
            </button>
          </div>
        </div>
      )}
    </Dialog>
  );
}
