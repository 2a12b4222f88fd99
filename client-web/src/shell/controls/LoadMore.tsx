// The foot of a paginated list: a spinner, a failure, or the button for the next page.
import { causeOf } from "../../api/errors";
import { t } from "../../i18n/locale";
import { Loading } from "../../ui/Loading";
import type { Pages } from "../../ui/usePages";
import { ActionFailure } from "./Failure";
import { isPermanent, type Subject } from "./problems";

export function LoadMore({ list, about }: { list: Pages<{ next: string | null }>; about: Subject }) {
  const last = list.pages.at(-1);
  if (!last && !list.error) return <Loading message={t("list-loading")} />;
  if (last?.next === null) return null;
  return (
    <>
      <ActionFailure about={about} action={list} />
      {!(list.error && isPermanent(causeOf(list.error))) && (
        <button class="button" aria-busy={list.busy} onClick={list.run}>
          {list.busy && <span class="spinner" />}
          {t(list.error ? "try-again" : "list-more")}
        </button>
      )}
    </>
  );
}
