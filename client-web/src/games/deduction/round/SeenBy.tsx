// Says who in the room had seen a board before.
import type { Seat } from "../../../generated/wire";
import { formatList, t } from "../../../i18n/locale";
import type { RoomSession } from "../../../multiplayer/room-session";
import { nameAt } from "../../../multiplayer/round";

export function SeenBy({ session, seats = [] }: { session: RoomSession; seats?: readonly Seat[] }) {
  const names = seats.map((seat) => nameAt(session, seat)).filter(Boolean);
  if (names.length === 0) return null;
  const players = formatList(names);
  return <p class="prompt seen-by">{t("seen-by", { count: names.length, players })}</p>;
}
