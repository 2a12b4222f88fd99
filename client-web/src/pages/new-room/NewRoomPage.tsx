// Opens a room and moves to it.
import { connect, throwIfRefused } from "../../api/client";
import { describeError } from "../../api/errors";
import { api } from "../../api/http";
import { navigate, roomPath } from "../../browser/route";
import { t } from "../../i18n/locale";
import { LoadingPage } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../ui/action";
import { readNewRoomQuery } from "./NewRoomForm";

/** Resolves with the address to go on to. */
async function openRoom(): Promise<string> {
  const { game, seats, plays } = readNewRoomQuery(location.search);
  const { code } = await api.openRoom({ game, mode: "coop", seats });
  if (plays) return roomPath(code);
  // Whoever opens a room is given a seat in it.
  const { connection } = await connect();
  throwIfRefused(await connection.send({ type: "join", room: code, spectate: true }));
  throwIfRefused(await connection.send({ type: "room", room: code, do: "stand" }));
  return roomPath(code, "screen");
}

export function NewRoomPage() {
  // The room takes this page's place in history, so that going back does not open another.
  const open = useLoad(openRoom, (path) => navigate(path, { replace: true }));
  return open.error ? (
    <Problem about="room" {...describeError(open.error)} />
  ) : (
    <LoadingPage message={t("room-opening")} />
  );
}
