// A screen whose code is fetched when it is first shown, so that the first board stays a small download.
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../wording/language";
import { Failure } from "./action";
import { Wait, Waiting } from "./Page";
import { Problem } from "./Problem";

export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  { inPage = false } = {},
) {
  const loaded = signal<FunctionComponent<Props> | "failed">();
  function ask() {
    load().then(
      (screen) => (loaded.value = screen),
      () => (loaded.value = "failed"),
    );
  }
  return function Lazy(props: Props) {
    useEffect(ask, []);
    const Screen = loaded.value;
    if (Screen === "failed") {
      const Failed = inPage ? Failure : Problem;
      return <Failed about={inPage ? "part" : "page"} cause="unreachable" />;
    }
    const Pending = inPage ? Wait : Waiting;
    return Screen ? <Screen {...props} /> : <Pending message={t("page-loading")} />;
  };
}
