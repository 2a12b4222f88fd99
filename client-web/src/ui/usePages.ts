// Cursor pagination of a list from the server.
import { useSignal } from "@preact/signals";
import { useLoad, type AsyncAction } from "./action";

export interface Pages<Page> extends AsyncAction {
  pages: readonly Page[];
}

/** Fetches the first page at once. `run` fetches the next, or the one that failed. */
export function usePages<Page extends { next: string | null }>(
  load: (after?: string) => Promise<Page>,
): Pages<Page> {
  const pages = useSignal<readonly Page[]>([]);
  const more = useLoad(
    () => load(pages.value.at(-1)?.next ?? undefined),
    (page) => (pages.value = [...pages.value, page]),
  );
  return { ...more, pages: pages.value };
}
