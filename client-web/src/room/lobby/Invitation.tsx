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

interface Props {
  room: RoomSnapshot;
  leading?: boolean;
  /** Whether to offer the projector view, for a host who invites by putting it on a wall. */
  projectable?: boolean;
}

export function Invitation({ room, leading, projectable }: Props) {
  const Heading = leading ? "h1" : "h2";
  return (
    <section class="card invitation">
      <div class="invitation-codes">
        <div>
          <Heading>
            <small>{t("room-code")}</small> <span class="room-code">{room.room}</span>
          </Heading>
          <p class="quiet">{t(room.preset === "class" ? "lobby-class-about" : "room-about")}</p>
        </div>
        <QrCode room={room} />
      </div>
      <Admission room={room} />
      {projectable && (
        <a href={roomPath(room.room, "screen")} target="_blank" class="button">
          {t("lobby-project")}
        </a>
      )}
      <CopyLinkField link={linkTo(room)} label={t("invite-link")} />
    </section>
  );
}
