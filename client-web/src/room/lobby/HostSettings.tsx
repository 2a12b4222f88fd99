// The host's settings for a room: who may join, what members may do, and what the projector shows.
import { throwIfRefused } from "../../api/client";
import type { Settings } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { ActionFailure } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";
import { ToggleSwitch } from "../../ui/Choices";

/** `choose_teams` is shown with the teams. */
const SETTINGS: (keyof Settings)[] = [
  "locked",
  "approval",
  "chat_off",
  "reactions_off",
  "race_hints",
  "top_five",
  "pinned",
];

export function HostSettings({ session, room }: InRoom) {
  if (!session.hosting.value) return null;
  return (
    <section class="card">
      <h2>{t("host-tools")}</h2>
      <p class="quiet">{t("host-tools-about")}</p>
      {SETTINGS.map((setting) => (
        <SettingSwitch key={setting} session={session} room={room} setting={setting} />
      ))}
    </section>
  );
}

/**
 * Not optimistic: it shows only what the server has confirmed,
 * so that a host never trusts a lock that is not there.
 */
export function SettingSwitch({ session, room, setting }: InRoom & { setting: keyof Settings }) {
  const on = room.settings[setting];
  const flip = useAction(() => session.order({ do: "configure", [setting]: !on }).then(throwIfRefused));
  return (
    <>
      <ToggleSwitch
        label={t(`host-${setting}`)}
        about={t(`host-${setting}.about`)}
        on={on}
        busy={flip.busy}
        onFlip={flip.run}
      />
      <ActionFailure about="order" action={flip} />
    </>
  );
}
