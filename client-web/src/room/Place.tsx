// The player's own place in the room, and the ways to change it.
import { roomPath } from "../browser/route";
import { t } from "../i18n/locale";
import { Link } from "../ui/Link";
import { playersOf, presenceOf, type InRoom } from "./company";
import { OrderButton } from "./OrderButton";

export function Place({ visit, room, projector }: InRoom & { projector?: boolean }) {
  const seated = visit.me.value?.role === "player";
  const staying = playersOf(room).filter(({ seat }) => presenceOf(visit.pulse.value, seat) !== "gone");
  const free = staying.length < room.seats;
  const situation = seated ? (visit.spectate ? "seat-kept" : "playing") : free ? "watching" : "watching-full";
  return (
    <section class="card">
      <h2>{t("place-title")}</h2>
      <p class="quiet">{t(`place-${situation}`)}</p>
      <div class="room-actions">
        {visit.spectate && (seated || free) && (
          <Link to={roomPath(room.room)} class="button slim primary">
            {t(seated ? "place-return" : "place-sit")}
          </Link>
        )}
        {seated && <OrderButton visit={visit} order={{ do: "stand" }} label={t("place-stand")} />}
        {projector ? (
          <Link to={roomPath(room.room, "watch")} class="button slim">
            {t("place-ordinary")}
          </Link>
        ) : (
          <a href={roomPath(room.room, "screen")} target="_blank" class="button slim">
            {t("place-projector")}
          </a>
        )}
        <OrderButton
          visit={visit}
          order={{ do: "leave" }}
          label={t("place-leave")}
          question={t(room.settings.locked ? "place-leave.question-locked" : "place-leave.question")}
        />
      </div>
    </section>
  );
}
