// A page whose code and messages are fetched when it is first shown, so that the first download stays small.
import { loadFailureCause } from "../api/upgrade";
import { t, type Namespace } from "../i18n/locale";
import { lazy, type LoadComponent } from "./controls/lazy";
import { LoadingPage } from "./Page";
import { Problem } from "./Problem";

export function lazyPage<Props extends object>(
  load: LoadComponent<Props>,
  namespaces: readonly Namespace[] = [],
) {
  return lazy(load, namespaces, {
    loading: () => <LoadingPage message={t("page-loading")} />,
    failed: () => <Problem about="page" cause={loadFailureCause()} />,
  });
}
