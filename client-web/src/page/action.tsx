// Work that needs the server: whether it is under way, and why it failed.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { causeOf, type Cause } from "../connection/http";
import { firstOf, t } from "../wording/language";

export type Subject = "page" | "play" | "room" | "name" | "round" | "theme" | "day" | "order";

/** The most specific message for a failure. Its value says what to do; its `title`, what happened. */
export const problemMessage = (about: Subject, cause: Cause) =>
  firstOf(`problem-${about}-${cause}`, `problem-${cause}`) ?? "problem";

/** `then` runs only if the player is still on the screen that asked. */
export function useAction<Result>(work: () => Promise<Result>, then?: (result: Result) => void) {
  const busy = useSignal(false);
  const failure = useSignal<Cause | undefined>(undefined);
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
      .catch((error: unknown) => (failure.value = causeOf(error)))
      .finally(() => (busy.value = false));
  }
  return { run, busy: busy.value, failure: failure.value };
}

export function Failure({ about, cause }: { about: Subject; cause: Cause | undefined }) {
  if (!cause) return null;
  const message = problemMessage(about, cause);
  return (
    <p class="failure" role="alert">
      <strong>{t(`${message}.title`)}.</strong> {t(message)}
    </p>
  );
}
