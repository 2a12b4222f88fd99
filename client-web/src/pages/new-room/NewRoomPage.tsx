// Opens a room and moves to it.
import { connect, throwIfRefused } from "../../api/client";
import { describeError } from "../../api/errors";
import { api } from "../../api/http";
import { newCommandId } from "../../api/ids";
import { entryState, navigate, roomPath, setEntryState } from "../../browser/route";
import { t } from "../../i18n/locale";
import { LoadingPage } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../ui/action";
import { readNewRoomQuery } from "./NewRoomForm";

/** Creates the room, and resolves with the path to go to. */
async function openRoom(): Promise<string> {
  const { game, seats, plays } = readNewRoomQuery(location.search);
  // The key stays with this history entry, so that trying again or reloading opens no second room.
  const retryKey = entryState().retryKey ?? newCommandId();
  setEntryState({ retryKey });
  const { code } = await api.openRoom({ game, mode: "coop", seats, retry_key: retryKey });
  if (plays) return roomPath(code);
  // The room's creator is given a seat, so a host who only projects joins and then stands up.
  const { connection } = await connect();
  throwIfRefused(await connection.send({ type: "join", room: code, spectate: true }));
  throwIfRefused(await connection.send({ type: "room", room: code, do: "stand" }));
  return roomPath(code, "screen");
}

export function NewRoomPage() {
  // Replace this history entry, so that Back does not open another room.
  const open = useLoad(openRoom, (path) => navigate(path, { replace: true }));
  return open.error ? (
    <Problem about="room" {...describeError(open.error)} />
  ) : (
    <LoadingPage message={t("room-opening")} />
  );
}
