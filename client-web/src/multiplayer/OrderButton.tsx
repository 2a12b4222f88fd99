// A button that sends an order to the room.
import { throwIfRefused } from "../api/client";
import type { Order } from "../generated/wire";
import { failureAbout } from "../shell/controls/Failure";
import { ActionButton } from "../ui/ActionButton";
import type { RoomSession } from "./room-session";

interface Props {
  session: RoomSession;
  order: Order;
  label: string;
  question?: string;
  primary?: boolean;
}

export function OrderButton({ session, order, ...button }: Props) {
  return (
    <ActionButton
      slim
      renderError={failureAbout("order")}
      work={() => session.order(order).then(throwIfRefused)}
      {...button}
    />
  );
}
