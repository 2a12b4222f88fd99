// Which game a room plays, and its own words for what both games have.
import { firstMessage, t } from "../i18n/locale";
import type { MessageArgs } from "../i18n/message-bundle";
import type { Visit } from "./visit";

export const isMystery = (visit: Visit) => visit.room.value?.game === "mystery";

/** As `t`, except that a message named for the room's game, as `mystery-race-rules`, goes first. */
export const tIn = (visit: Visit, id: string, args?: MessageArgs) =>
  t(firstMessage(`${visit.room.value?.game}-${id}`) ?? id, args);
