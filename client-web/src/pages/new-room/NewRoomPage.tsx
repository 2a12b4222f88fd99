// Opens a room, or with `?class` a class, and moves to it.
import { connect, throwIfRefused } from "../../api/client";
import { describeError } from "../../api/errors";
import { api } from "../../api/http";
import { newCommandId } from "../../api/ids";
import { entryState, navigate, roomPath, setEntryState } from "../../browser/route";
import { currentLanguage, t } from "../../i18n/locale";
import { LoadingPage } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../ui/action";

/** Seats cannot be added later, so a room has as many as it can. */
const SEATS = 64;

/** Creates the room, and resolves with the path to go to. */
async function openRoom(): Promise<string> {
  // The key stays with this history entry, so that trying again or reloading opens no second room.
  const retryKey = entryState().retryKey ?? newCommandId();
  setEntryState({ retryKey });
  const room = { seats: SEATS, retry_key: retryKey };
  if (!new URLSearchParams(location.search).has("class")) return roomPath((await api.openRoom(room)).code);

  const { code } = await api.openRoom({ ...room, preset: "class", language: currentLanguage() });
  // The room's creator is given a seat, so a teacher joins and then stands up.
  const { connection } = await connect();
  throwIfRefused(await connection.send({ type: "join", room: code, spectate: true }));
  throwIfRefused(await connection.send({ type: "room", room: code, do: "stand" }));
  return roomPath(code, "watch");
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
