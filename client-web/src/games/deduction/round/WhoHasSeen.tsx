// Tells a host who in the room has seen the board that they have chosen, and what playing it here costs.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { boards } from "../../../api/boards";
import { causeOf, type Cause } from "../../../api/errors";
import type { BoardChoice, SeenBy as Seen } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { InRoom } from "../../../multiplayer/room-session";
import { Failure } from "../../../shell/controls/Failure";
import { isMissing } from "../../../shell/controls/problems";
import { SeenBy } from "./SeenBy";

/** Typing, or a class coming in, asks the server once. */
const SETTLE_MS = 400;

export function WhoHasSeen({ session, room, choice }: InRoom & { choice: BoardChoice }) {
  const seen = useSignal<Seen | undefined>(undefined);
  const cause = useSignal<Cause | undefined>(undefined);
  const asked = JSON.stringify(choice);
  const seats = room.members.map(({ seat }) => seat).join();
  useEffect(() => void (seen.value = cause.value = undefined), [asked]);
  useEffect(() => {
    let stale = false;
    const ask = async () => {
      const reply = await boards.seenBy(room.room, choice).catch(causeOf);
      if (stale) return;
      if (typeof reply === "string") cause.value = reply;
      else seen.value = reply;
    };
    const timer = setTimeout(() => void ask(), SETTLE_MS);
    return () => {
      stale = true;
      clearTimeout(timer);
    };
  }, [asked, seats]);
  const source = seen.value?.source.kind;
  return (
    <div class="who-has-seen" role="status">
      {choice.board && isMissing(cause.value) && <Failure about="board" cause={cause.value} />}
      {choice.board && source === "daily" && <p class="remark">{t("source-today")}</p>}
      {source === "weekly" && <p class="remark">{t("source-week")}</p>}
      {seen.value?.seats.length === 0 && <p class="prompt">{t("seen-by.nobody")}</p>}
      <SeenBy session={session} seats={seen.value?.seats} />
    </div>
  );
}
