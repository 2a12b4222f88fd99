// The foot of a list that comes a page at a time: a wait, a failure, or the way to the next page.
import { t } from "../i18n/locale";
import { Failure, isLasting, type Subject } from "./action";
import { Wait } from "./Page";
import type { Pages } from "./pages";

export function More({ list, about }: { list: Pages<{ next: string | null }>; about: Subject }) {
  const last = list.pages.at(-1);
  if (!last && !list.failure) return <Wait message={t("list-loading")} />;
  if (last?.next === null) return null;
  return (
    <>
      <Failure about={about} cause={list.failure} retryAfterMs={list.retryAfterMs} />
      {!(list.failure && isLasting(list.failure)) && (
        <button class="button" aria-busy={list.busy} onClick={list.run}>
          {list.busy && <span class="spinner" />}
          {t(list.failure ? "try-again" : "list-more")}
        </button>
      )}
    </>
  );
}
