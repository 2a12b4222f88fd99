// The join requests of a room that needs approval, for the host to approve or turn away.
import { throwIfRefused } from "../../api/client";
import { t } from "../../i18n/locale";
import { isWaiting } from "../../multiplayer/members";
import { OrderButton } from "../../multiplayer/OrderButton";
import type { InRoom } from "../../multiplayer/room-session";
import { ActionFailure } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";

export function JoinRequests({ session, room }: InRoom) {
  const waiting = room.members.filter(isWaiting);
  // Approve one at a time, to stay within the socket's rate limit.
  const admitAll = useAction(async () => {
    for (const { seat } of waiting) {
      const reply = await session.order({ do: "approve", seat });
      const stillWaits = session.room.peek()?.members.some((one) => one.seat === seat && isWaiting(one));
      if (stillWaits) throwIfRefused(reply);
    }
  });
  if (!session.hosting.value || waiting.length === 0) return null;
  return (
    <section class="card join-requests">
      <h2>{t("host-waiting", { count: waiting.length })}</h2>
      <ul aria-label={t("host-waiting", { count: waiting.length })}>
        {waiting.map(({ seat, name, role }) => (
          <li key={seat}>
            <span class="member-words">
              <bdi>{name}</bdi> {role === "waiting_to_watch" && <small>{t("host-wants-to-watch")}</small>}
            </span>
            <OrderButton
              session={session}
              order={{ do: "approve", seat }}
              label={t("host-approve")}
              primary
            />
            <OrderButton
              session={session}
              order={{ do: "kick", seat }}
              label={t("host-turn-away")}
              question={t("host-turn-away.question", { name })}
            />
          </li>
        ))}
      </ul>
      {waiting.length > 1 && (
        <button class="button" aria-busy={admitAll.busy} onClick={admitAll.run}>
          {t("host-approve-all")}
        </button>
      )}
      <ActionFailure about="order" action={admitAll} />
    </section>
  );
}
