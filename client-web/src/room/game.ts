// Which game a room plays, and its own words for what both games have.
import { firstOf, t } from "../wording/language";
import type { Args } from "../wording/phrasebook";
import type { Visit } from "./visit";

export const isMystery = (visit: Visit) => visit.room.value?.game === "mystery";

/** As `t`, except that a message named for the room's game, as `mystery-race-rules`, goes first. */
export const tIn = (visit: Visit, id: string, args?: Args) =>
  t(firstOf(`${visit.room.value?.game}-${id}`) ?? id, args);
