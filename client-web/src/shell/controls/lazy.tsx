// Code splitting: a component whose code and messages are fetched when it is first shown.
import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { loadFailureCause } from "../../api/upgrade";
import { loadNamespaces, t, type Namespace } from "../../i18n/locale";
import { Loading } from "../../ui/Loading";
import { Failure } from "./Failure";

export type LoadComponent<Props> = () => Promise<FunctionComponent<Props>>;

interface Fallbacks {
  loading: () => ComponentChildren;
  failed: () => ComponentChildren;
}

export function lazy<Props extends object>(
  load: LoadComponent<Props>,
  namespaces: readonly Namespace[],
  fallbacks: Fallbacks,
) {
  const loaded = signal<FunctionComponent<Props> | "failed">();
  function fetchComponent() {
    Promise.all([load(), loadNamespaces(namespaces)]).then(
      ([component]) => (loaded.value = component),
      () => (loaded.value = "failed"),
    );
  }
  return function Lazy(props: Props) {
    useEffect(fetchComponent, []);
    const Component = loaded.value;
    if (Component === "failed") return fallbacks.failed();
    return Component ? <Component {...props} /> : fallbacks.loading();
  };
}

/** For a part of a page. A whole page uses `lazyPage`. */
export function lazyPart<Props extends object>(
  load: LoadComponent<Props>,
  namespaces: readonly Namespace[] = [],
) {
  return lazy(load, namespaces, {
    loading: () => <Loading message={t("page-loading")} />,
    failed: () => <Failure about="part" cause={loadFailureCause()} />,
  });
}
