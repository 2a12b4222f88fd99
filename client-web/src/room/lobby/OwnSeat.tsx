// Whether this player is seated or watching, and the buttons to sit, stand up or leave.
import { roomPath } from "../../browser/route";
import { t } from "../../i18n/locale";
import { playersOf, presenceOf } from "../../multiplayer/members";
import { OrderButton } from "../../multiplayer/OrderButton";
import type { InRoom } from "../../multiplayer/room-session";
import { Link } from "../../ui/Link";
import { LeavePublicRoom } from "./NextRace";

export function OwnSeat({ session, room, projector }: InRoom & { projector?: boolean }) {
  const seated = session.me.value?.role === "player";
  const staying = playersOf(room).filter(({ seat }) => presenceOf(session.pulse.value, seat) !== "gone");
  const free = staying.length < room.seats;
  const watchOnly = session.me.value?.watch_only && !session.hosting.value;
  const barred = watchOnly && room.settings.locked;
  function situation() {
    if (seated) return session.spectate ? "seat-kept" : "playing";
    if (barred) return "watching-locked";
    if (!free) return session.hosting.value ? "hosting-full" : "watching-full";
    return watchOnly && room.settings.approval ? "watching-approval" : "watching";
  }
  return (
    <section class="card">
      <h2>{t("place-title")}</h2>
      <p class="quiet">{t(`place-${situation()}`)}</p>
      <div class="room-actions">
        {session.spectate && (seated || (free && !barred)) && (
          <Link to={roomPath(room.room)} class="button slim primary">
            {t(seated ? "place-return" : "place-sit")}
          </Link>
        )}
        {seated && <OrderButton session={session} order={{ do: "stand" }} label={t("place-stand")} />}
        {projector ? (
          <Link to={roomPath(room.room, "watch")} class="button slim">
            {t("place-ordinary")}
          </Link>
        ) : (
          room.preset !== "public" && (
            <a href={roomPath(room.room, "screen")} target="_blank" class="button slim">
              {t("place-projector")}
            </a>
          )
        )}
        {room.preset === "public" ? (
          <LeavePublicRoom session={session} />
        ) : (
          <OrderButton
            session={session}
            order={{ do: "leave" }}
            label={t("place-leave")}
            question={t(room.settings.locked ? "place-leave.question-locked" : "place-leave.question")}
          />
        )}
      </div>
    </section>
  );
}
