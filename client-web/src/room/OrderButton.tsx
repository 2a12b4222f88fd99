// A button that gives the room an order, asks first if that cannot be undone, and says why it was refused.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { accepted } from "../connection/client";
import { Failure, useAction } from "../page/action";
import { t } from "../wording/language";
import type { Order } from "../generated/wire";
import type { Visit } from "./visit";

interface Props {
  visit: Visit;
  order: Order;
  label: string;
  question?: string;
  primary?: boolean;
}

export function OrderButton({ visit, order, label, question, primary }: Props) {
  const asking = useSignal<boolean | undefined>(undefined);
  const safe = useRef<HTMLButtonElement>(null);
  const action = useAction(
    () => visit.order(order).then(accepted),
    () => (asking.value &&= false),
  );
  useLayoutEffect(() => {
    if (asking.value !== undefined) safe.current?.focus();
  }, [asking.value]);

  return (
    <>
      {asking.value ? (
        <div class="confirming" role="group" aria-label={question}>
          <p>{question}</p>
          <button ref={safe} class="button slim" onClick={() => (asking.value = false)}>
            {t("host-cancel")}
          </button>
          <button class="button slim primary" aria-busy={action.busy} onClick={action.run}>
            {label}
          </button>
        </div>
      ) : (
        <button
          ref={safe}
          class={primary ? "button slim primary" : "button slim"}
          aria-busy={action.busy}
          onClick={question ? () => (asking.value = true) : action.run}
        >
          {label}
        </button>
      )}
      <Failure about="order" cause={action.failure} />
    </>
  );
}
