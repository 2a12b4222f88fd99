// The end of a paginated list: its spinner, its error, or the button that loads the next page.
import type { Pages } from "../ui/usePages";
import { LoadStatus } from "./feedback";

export function MorePages({ list, what }: { list: Pages<{ next: string | null }>; what: string }) {
  return (
    <>
      <LoadStatus load={list} what={`the ${what}`} />
      {list.pages.at(-1)?.next && !list.error && (
        <div class="row">
          <button class="button" aria-busy={list.busy} onClick={list.run}>
            Show older {what}
          </button>
        </div>
      )}
    </>
  );
}
