// What can be done to one member: a new name, and for the host muting, handing over and removing.
import { useSignal } from "@preact/signals";
import { throwIfRefused } from "../api/client";
import type { Member } from "../generated/wire";
import { t } from "../i18n/locale";
import { ActionFailure } from "../shell/controls/Failure";
import { useAction } from "../ui/action";
import { isInside, presenceOf, type InRoom } from "./company";
import { OrderButton } from "./OrderButton";

type Props = InRoom & { member: Member };

export const hasTools = ({ visit, room, member }: Props) =>
  member.seat === visit.seat.value || (visit.hosting.value && member.seat !== room.owner);

export function MemberTools({ visit, room, member, done }: Props & { done: () => void }) {
  const { seat, name, muted } = member;
  const own = seat === visit.seat.value;
  const inside = isInside(member);
  return (
    <div class="member-tools">
      {own && muted ? (
        <p class="quiet">{t("member-muted-name")}</p>
      ) : (
        inside && <Renaming visit={visit} room={room} member={member} done={done} />
      )}
      {inside && (own ? muted && visit.hosting.value : true) && (
        <OrderButton
          visit={visit}
          order={{ do: "mute", seat, muted: !muted }}
          label={t(muted ? "host-unmute" : "host-mute")}
        />
      )}
      {!own && inside && presenceOf(visit.pulse.value, seat) !== "gone" && (
        <OrderButton
          visit={visit}
          order={{ do: "hand_over", seat }}
          label={t("host-hand-over")}
          question={t("host-hand-over.question", { name })}
        />
      )}
      {!own && (
        <OrderButton
          visit={visit}
          order={{ do: "kick", seat }}
          label={t("host-kick")}
          question={t("host-kick.question", { name })}
        />
      )}
    </div>
  );
}

function Renaming({ visit, member, done }: Props & { done: () => void }) {
  const name = useSignal(member.name);
  const save = useAction(
    () => visit.order({ do: "rename", seat: member.seat, name: name.value }).then(throwIfRefused),
    done,
  );
  return (
    <form onSubmit={save.run}>
      <div class="joined">
        <label class="field">
          {t("member-name")}
          <input
            required
            maxLength={200}
            autocomplete="off"
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
        <button class="button slim" aria-busy={save.busy}>
          {t("member-rename")}
        </button>
      </div>
      <ActionFailure about="name" action={save} />
    </form>
  );
}
