// Tells a seated player whose only page watches, such as a projector, that they are not at their seat,
// and offers a seat to whoever watches a public race, as someone does who was idle.
import { roomPath } from "../../browser/route";
import { t } from "../../i18n/locale";
import { OrderButton } from "../../multiplayer/OrderButton";
import type { InRoom } from "../../multiplayer/room-session";
import { Link } from "../../ui/Link";

export function SeatReminder({ session, room }: InRoom) {
  if (room.preset === "public" && session.me.value?.role === "spectator") {
    return (
      <div class="seat-reminder room-actions" role="status">
        {t("public-watching")}
        <Link to={roomPath(room.room)} class="button slim primary">
          {t("place-sit")}
        </Link>
      </div>
    );
  }
  const own = session.pulse.value?.members.find(({ seat }) => seat === session.seat.value);
  if (!session.spectate || !own?.watching) return null;
  return (
    <div class="seat-reminder room-actions" role="status">
      {t("place-seat-kept")}
      <Link to={roomPath(room.room)} class="button slim primary">
        {t("place-return")}
      </Link>
      <OrderButton session={session} order={{ do: "stand" }} label={t("place-stand")} />
    </div>
  );
}
