// The room's people and tools, laid over a round or a projector's picture.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/locale";
import type { InRoom } from "./company";
import { Door } from "./Door";
import { Glyph } from "./Glyph";
import { Invitation } from "./Invitation";
import { OrderButton } from "./OrderButton";
import { Place } from "./Place";
import { Roster } from "./Roster";
import { Switches } from "./Switches";

export function RoomSheet({
  projector,
  closed,
  ...props
}: InRoom & { projector: boolean; closed: () => void }) {
  const { visit, room } = props;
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
          <Glyph name="close" />
        </button>
      </header>
      <div class="stack">
        <Door {...props} />
        {visit.hosting.value && room.round?.over === false && (
          <OrderButton
            visit={visit}
            order={{ do: "end_round" }}
            label={t("host-end-round")}
            question={t("host-end-round.question")}
          />
        )}
        <section class="card">
          <Roster {...props} />
        </section>
        <Switches {...props} />
        <Invitation room={room} />
        <Place {...props} projector={projector} />
      </div>
    </dialog>
  );
}
