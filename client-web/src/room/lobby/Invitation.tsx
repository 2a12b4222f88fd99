// A room's invitation: its code, its QR code, and its link with a copy button.
import { roomPath } from "../../browser/route";
import type { RoomSnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { CopyLinkField } from "../../shell/controls/CopyLinkField";

export const linkTo = (room: RoomSnapshot) => room.link ?? location.origin + roomPath(room.room);

export function QrCode({ room }: { room: RoomSnapshot }) {
  return (
    <img
      class="qr-code"
      src={`/api/rooms/${room.room}/qr.svg`}
      alt={t("lobby-qr")}
      width="200"
      height="200"
    />
  );
}

/** A warning that the room is locked, or that joining needs approval. */
export function Admission({ room: { settings } }: { room: RoomSnapshot }) {
  if (!settings.locked && !settings.approval) return null;
  return <p class="admission">{t(settings.locked ? "lobby-locked" : "lobby-approval")}</p>;
}

export function Invitation({ room, leading }: { room: RoomSnapshot; leading?: boolean }) {
  const Heading = leading ? "h1" : "h2";
  return (
    <section class="card invitation">
      <div class="invitation-codes">
        <div>
          <Heading>
            <small>{t("room-code")}</small> <span class="room-code">{room.room}</span>
          </Heading>
          <p class="quiet">{t("room-about")}</p>
        </div>
        <QrCode room={room} />
      </div>
      <Admission room={room} />
      <CopyLinkField link={linkTo(room)} label={t("invite-link")} />
    </section>
  );
}
