// Translates a room's messages, which a game may override with its own.
import { firstMessage, t } from "../i18n/locale";
import type { MessageArgs } from "../i18n/message-bundle";
import type { RoomSession } from "./room-session";

/** As `t`, but prefers the message prefixed with the room's game: `mystery-race-rules` over `race-rules`. */
export const tForGame = (session: RoomSession, id: string, args?: MessageArgs) =>
  t(firstMessage(`${session.room.value?.game}-${id}`) ?? id, args);
