// Which game a room plays, and its own words for what both games have.
import { firstMessage, t } from "../i18n/locale";
import type { MessageArgs } from "../i18n/message-bundle";
import type { RoomSession } from "./room-session";

/** As `t`, except that a message named for the room's game, as `mystery-race-rules`, goes first. */
export const tForGame = (session: RoomSession, id: string, args?: MessageArgs) =>
  t(firstMessage(`${session.room.value?.game}-${id}`) ?? id, args);
