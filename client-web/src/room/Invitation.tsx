// The ways into a room: its code, its QR code, and its link with a button that copies it.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { RoomSnapshot } from "../generated/wire";
import { roomPath } from "../navigation/route";
import { t } from "../wording/language";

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

/** Whether an invitation will get someone in just now. */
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
      <CopiedLink link={linkTo(room)} />
    </section>
  );
}

function CopiedLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const result = useSignal<"copied" | "by-hand" | undefined>(undefined);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      result.value = "copied";
    } catch {
      field.current?.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- On plain http there is no other way.
      result.value = document.execCommand("copy") ? "copied" : "by-hand";
    }
  }

  return (
    <div>
      <div class="joined">
        <label class="field">
          {t("invite-link")}
          <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button class="button" onClick={() => void copy()}>
          {t("invite-copy")}
        </button>
      </div>
      <p class="quiet" role="status">
        {result.value && t(`invite-${result.value}`)}
      </p>
    </div>
  );
}
