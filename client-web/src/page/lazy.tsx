// A screen whose code and words are fetched when it is first shown, so that the first board stays a small download.
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { loadFailureCause } from "../api/upgrade";
import { loadNamespaces, t, type Namespace } from "../i18n/locale";
import { Failure } from "./action";
import { Wait, Waiting } from "./Page";
import { Problem } from "./Problem";

export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  { inPage = false, namespaces = [] }: { inPage?: boolean; namespaces?: Namespace[] } = {},
) {
  const loaded = signal<FunctionComponent<Props> | "failed">();
  function ask() {
    Promise.all([load(), loadNamespaces(namespaces)]).then(
      ([screen]) => (loaded.value = screen),
      () => (loaded.value = "failed"),
    );
  }
  return function Lazy(props: Props) {
    useEffect(ask, []);
    const Screen = loaded.value;
    if (Screen === "failed") {
      const Failed = inPage ? Failure : Problem;
      return <Failed about={inPage ? "part" : "page"} cause={loadFailureCause()} />;
    }
    const Pending = inPage ? Wait : Waiting;
    return Screen ? <Screen {...props} /> : <Pending message={t("page-loading")} />;
  };
}
