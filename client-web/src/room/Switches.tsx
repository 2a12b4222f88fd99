// The host's switches: who gets in, who may talk, and who may stand in.
import { accepted } from "../connection/client";
import type { Settings } from "../generated/wire";
import { Failure, useAction } from "../page/action";
import { t } from "../wording/language";
import type { InRoom } from "./company";

const SETTINGS: (keyof Settings)[] = ["locked", "approval", "chat_off", "pinned"];

export function Switches({ visit, room }: InRoom) {
  if (!visit.hosting.value) return null;
  return (
    <section class="card">
      <h2>{t("host-tools")}</h2>
      <p class="quiet">{t("host-tools-about")}</p>
      {SETTINGS.map((setting) => (
        <Switch key={setting} visit={visit} room={room} setting={setting} />
      ))}
    </section>
  );
}

/** It shows only what the server has confirmed, so that a host never trusts a lock that is not there. */
function Switch({ visit, room, setting }: InRoom & { setting: keyof Settings }) {
  const on = room.settings[setting];
  const flip = useAction(() => visit.order({ do: "configure", [setting]: !on }).then(accepted));
  return (
    <>
      <button class="room-switch" role="switch" aria-checked={on} aria-busy={flip.busy} onClick={flip.run}>
        <span>
          <b>{t(`host-${setting}`)}</b> <small>{t(`host-${setting}.about`)}</small>
        </span>
        <span class="room-switch-track" />
      </button>
      <Failure about="order" cause={flip.failure} />
    </>
  );
}
