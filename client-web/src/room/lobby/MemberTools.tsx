// The actions on one member: renaming, and for the host muting, handing over, removing and reporting.
import { useSignal } from "@preact/signals";
import { throwIfRefused } from "../../api/client";
import { ensureName } from "../../api/player";
import type { Member } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { isAdmitted, presenceOf } from "../../multiplayer/members";
import { OrderButton } from "../../multiplayer/OrderButton";
import { reportableMembers } from "../../multiplayer/reportable";
import type { InRoom } from "../../multiplayer/room-session";
import { ReportButton } from "../../reporting/ReportButton";
import { ActionFailure } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";

type Props = InRoom & { member: Member };

/** In a class, only the host changes names. */
export const mayRename = ({ session, room }: InRoom) => room.preset !== "class" || session.hosting.value;

export const hasTools = ({ session, room, member }: Props) =>
  member.seat === session.seat.value
    ? mayRename({ session, room })
    : session.hosting.value && member.seat !== room.owner;

export function MemberTools({ session, room, member, done }: Props & { done: () => void }) {
  const { seat, name, muted } = member;
  const own = seat === session.seat.value;
  const inside = isAdmitted(member);
  return (
    <div class="member-tools">
      {own && muted ? (
        <p class="quiet">{t("member-muted-name")}</p>
      ) : (
        inside && <MemberRenameForm session={session} room={room} member={member} done={done} />
      )}
      {inside && (!own || (muted && session.hosting.value)) && (
        <OrderButton
          session={session}
          order={{ do: "mute", seat, muted: !muted }}
          label={t(muted ? "host-unmute" : "host-mute")}
        />
      )}
      {!own && inside && presenceOf(session.pulse.value, seat) !== "gone" && (
        <OrderButton
          session={session}
          order={{ do: "hand_over", seat }}
          label={t("host-hand-over")}
          question={t("host-hand-over.question", { name })}
        />
      )}
      {!own && (
        <OrderButton
          session={session}
          order={{ do: "kick", seat }}
          label={t("host-kick")}
          question={t("host-kick.question", { name })}
        />
      )}
      <ReportButton short class="button slim" {...reportableMembers({ session, room }, [member])} />
    </div>
  );
}

export function MemberRenameForm({ session, member, done }: Props & { done: () => void }) {
  const name = useSignal(member.name);
  const save = useAction(async () => {
    throwIfRefused(await session.order({ do: "rename", seat: member.seat, name: name.value }));
    // Someone who came to a public race without a name has now given one, and is not asked again.
    if (member.seat === session.seat.value) await ensureName(name.value).catch(() => undefined);
  }, done);
  return (
    <form onSubmit={save.run}>
      <div class="joined">
        <label class="field">
          {t("member-name")}
          <input
            required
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
