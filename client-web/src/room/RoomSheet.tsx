// The room sheet: a dialog with the members,
// the host's tools and the invitation, over a round or the projector view.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/locale";
import { OrderButton } from "../multiplayer/OrderButton";
import type { InRoom } from "../multiplayer/room-session";
import { RoomIcon } from "../multiplayer/RoomIcon";
import { ClassOverview } from "./class/ClassOverview";
import { withoutHiddenScores } from "./class/discretion";
import { HostSettings } from "./lobby/HostSettings";
import { Invitation } from "./lobby/Invitation";
import { JoinRequests } from "./lobby/JoinRequests";
import { OwnCard } from "./lobby/OwnCard";
import { OwnSeat } from "./lobby/OwnSeat";
import { Roster } from "./lobby/Roster";
import { PastRounds } from "./results/PastRounds";

export function RoomSheet({
  projector,
  closed,
  ...props
}: InRoom & { projector: boolean; closed: () => void }) {
  const { session, room } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  const title = t("room-title", { code: room.room });
  return (
    <dialog
      ref={dialog}
      class="room-sheet"
      aria-label={title}
      onClose={closed}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header class="sheet-head">
        <h2>{title}</h2>
        <button class="room-tool" aria-label={t("dismiss")} onClick={close}>
          <RoomIcon name="close" />
        </button>
      </header>
      <div class="stack">
        <JoinRequests {...props} />
        {session.hosting.value && room.round?.over === false && (
          <OrderButton
            session={session}
            order={{ do: "end_round" }}
            label={t("host-end-round")}
            question={t("host-end-round.question")}
          />
        )}
        <ClassOverview {...props} />
        {!projector && !session.watching.value && <OwnCard {...props} />}
        <section class="card">
          <Roster session={session} room={withoutHiddenScores(room)} />
        </section>
        <HostSettings {...props} />
        {room.preset !== "public" && <Invitation room={room} />}
        <PastRounds {...props} />
        <OwnSeat {...props} projector={projector} />
      </div>
    </dialog>
  );
}
