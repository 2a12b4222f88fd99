// Picks the messages for a failure, by what was being done and by its cause.
import type { Cause } from "../../api/errors";
import { formatFromNow } from "../../i18n/dates";
import { currentLanguage, firstMessage, t } from "../../i18n/locale";

export type Subject =
  | "page"
  | "part"
  | "play"
  | "review"
  | "board"
  | "mystery"
  | "room"
  | "name"
  | "round"
  | "theme"
  | "day"
  | "order"
  | "link"
  | "league"
  | "invite"
  | "ranking"
  | "report";

/** The most specific message for a failure. Its value says what to do; its `title`, what happened. */
export const problemMessage = (about: Subject, cause: Cause) =>
  firstMessage(`problem-${about}-${cause}`, `problem-${cause}`) ?? "problem";

/** The subjects that start a play or a room, which a server at one of its caps refuses. */
const STARTS: Subject[] = ["play", "mystery", "day", "room", "round"];

/** What to do about a failure. Some limits last an hour, so it includes the server's retry time. */
export function advice(about: Subject, cause: Cause, retryAfterMs?: number): string {
  const why = firstMessage(`why-${STARTS.includes(about) ? "start" : about}-${cause}`);
  const next =
    cause === "rate_limited" && retryAfterMs
      ? t("try-again-in", { when: formatFromNow(retryAfterMs, currentLanguage()) })
      : t(problemMessage(about, cause));
  return why ? `${t(why)} ${next}` : next;
}

/** Whether the board that was asked for is not there to be played. */
export const isMissing = (cause?: Cause): cause is Cause => cause === "not_found" || cause === "link_closed";

/** Retrying cannot help with these causes. */
const PERMANENT: Cause[] = ["not_found", "forbidden", "room_full", "bad_request", "banned"];

export const isPermanent = (cause: Cause) => PERMANENT.includes(cause);
