// A review inside another page, such as a room's, which the player would otherwise have to leave.
import { useEffect, useState } from "preact/hooks";
import { entryState, navigate } from "../../../browser/route";
import type { PlayId } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { RetryForm } from "../../../shell/controls/RetryForm";
import { useLoad } from "../../../ui/action";
import { Loading } from "../../../ui/Loading";
import { loadReview } from "./load";
import { ReviewView } from "./ReviewView";

/** It must be inside the board's `Themed`. */
export function InlineReview({ play }: { play: PlayId }) {
  const lookUp = useLoad(() => loadReview(play));
  const [open, setOpen] = useState<string | undefined>(undefined);
  // A lesson fills a phone's screen, so it has a history entry, or Back would leave the page under it.
  useEffect(() => {
    const leaving = new AbortController();
    addEventListener("popstate", () => setOpen(undefined), { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  function show(lesson: string) {
    if (!open) navigate(location.pathname, { state: entryState(), keepScroll: true });
    setOpen(lesson);
  }

  if (lookUp.result)
    return <ReviewView played={lookUp.result} open={open} onOpen={show} onClose={() => history.back()} />;
  if (!lookUp.error) return <Loading message={t("review-loading")} />;
  return <RetryForm action={lookUp} about="review" />;
}
