// Opens a room and moves to it.
import { useEffect } from "preact/hooks";
import { api } from "../connection/http";
import { navigate, roomPath } from "../navigation/route";
import { useAction } from "../page/action";
import { Waiting } from "../page/Page";
import { Problem } from "../page/Problem";
import { t } from "../wording/language";

const SEATS = 16;

export function NewRoomPage() {
  const open = useAction(
    () => api.openRoom({ game: "deduction", mode: "coop", seats: SEATS }),
    // The room takes this page's place in history, so that going back does not open another.
    ({ code }) => navigate(roomPath(code), { replace: true }),
  );
  useEffect(() => open.run(), []);
  return open.failure ? (
    <Problem about="room" cause={open.failure} />
  ) : (
    <Waiting message={t("room-opening")} />
  );
}
