// Work that needs the server: whether it is under way, and why it failed.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { causeOf, retryAfterOf, type Cause } from "../api/errors";
import { formatFromNow } from "../i18n/dates";
import { currentLanguage, firstMessage, t } from "../i18n/locale";

export type Subject =
  | "page"
  | "part"
  | "play"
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
  | "ranking";

/** The most specific message for a failure. Its value says what to do; its `title`, what happened. */
export const problemMessage = (about: Subject, cause: Cause) =>
  firstMessage(`problem-${about}-${cause}`, `problem-${cause}`) ?? "problem";

/** These start something, which a server at one of its caps refuses. */
const STARTS: Subject[] = ["play", "mystery", "day", "room", "round"];

/** What to do about a failure. Some limits last an hour, so the server's own word on when is passed on. */
export function advice(about: Subject, cause: Cause, retryAfterMs?: number): string {
  const why = firstMessage(`why-${STARTS.includes(about) ? "start" : about}-${cause}`);
  const next =
    cause === "rate_limited" && retryAfterMs
      ? t("try-again-in", { when: formatFromNow(retryAfterMs, currentLanguage()) })
      : t(problemMessage(about, cause));
  return why ? `${t(why)} ${next}` : next;
}

/** Trying again cannot help with these. */
const LASTING: Cause[] = ["not_found", "forbidden", "room_full", "bad_request", "banned"];

export const isLasting = (cause: Cause) => LASTING.includes(cause);

export type Action = ReturnType<typeof useAction>;

/** `then` runs only if the player is still on the screen that asked. */
export function useAction<Result>(work: () => Promise<Result>, then?: (result: Result) => void) {
  const busy = useSignal(false);
  const failure = useSignal<Cause | undefined>(undefined);
  const retryAfterMs = useSignal<number | undefined>(undefined);
  const shown = useRef(true);
  useEffect(() => () => void (shown.current = false), []);

  function run(event?: Event) {
    event?.preventDefault();
    if (busy.value) return;
    busy.value = true;
    failure.value = undefined;
    void work()
      .then((result) => {
        if (shown.current) then?.(result);
      })
      .catch((error: unknown) => {
        retryAfterMs.value = retryAfterOf(error);
        failure.value = causeOf(error);
      })
      .finally(() => (busy.value = false));
  }
  return { run, busy: busy.value, failure: failure.value, retryAfterMs: retryAfterMs.value };
}

interface FailureProps {
  about: Subject;
  cause: Cause | undefined;
  retryAfterMs?: number;
}

export function Failure({ about, cause, retryAfterMs }: FailureProps) {
  if (!cause) return null;
  const message = problemMessage(about, cause);
  return (
    <p class="failure" role="alert">
      <strong>{t(`${message}.title`)}.</strong> {advice(about, cause, retryAfterMs)}
    </p>
  );
}
