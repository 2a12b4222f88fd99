// How to join the room: a poster while it waits, and a corner of the screen for latecomers.
import type { RoomSnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { Admission, linkTo, QrCode } from "../lobby/Invitation";

/** The room's link up to its code, as someone would type it. */
const addressOf = (room: RoomSnapshot) =>
  linkTo(room)
    .replace(/^http:\/\//, "")
    .slice(0, -room.room.length);

export function JoinPoster({ room }: { room: RoomSnapshot }) {
  return (
    <section class="poster">
      <h1>
        <small>{t("room-code")}</small> <span class="room-code">{room.room}</span>
      </h1>
      <div class="poster-qr">
        <QrCode room={room} />
      </div>
      <p>
        {t("projector-join")}{" "}
        <b>
          {addressOf(room)}
          <wbr />
          {room.room}
        </b>
      </p>
      <Admission room={room} />
    </section>
  );
}

export function JoinCorner({ room }: { room: RoomSnapshot }) {
  if (room.settings.locked) return null;
  return (
    <p class="join-corner">
      <span>
        {t("projector-join.late")} {addressOf(room)}
      </span>
      <b>{room.room}</b>
    </p>
  );
}
