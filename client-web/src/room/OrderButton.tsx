// A button that gives the room an order.
import { throwIfRefused } from "../api/client";
import type { Order } from "../generated/wire";
import { failureAbout } from "../shell/controls/Failure";
import { ActionButton } from "../ui/ActionButton";
import type { Visit } from "./visit";

interface Props {
  visit: Visit;
  order: Order;
  label: string;
  question?: string;
  primary?: boolean;
}

export function OrderButton({ visit, order, ...button }: Props) {
  return (
    <ActionButton
      slim
      renderError={failureAbout("order")}
      work={() => visit.order(order).then(throwIfRefused)}
      {...button}
    />
  );
}
