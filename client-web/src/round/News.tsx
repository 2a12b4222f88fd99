// What has just happened at a shared board, shown for a moment and read to a screen reader.
import { useEffect, useState } from "preact/hooks";
import type { Cell } from "../generated/wire";
import { t } from "../i18n/locale";
import type { Talk } from "../play/company";

const SHOWN_MS = 5_000;

export interface Item {
  text: string;
  /** A clue of this player's that someone has asked for. */
  wanted?: Cell;
}

export function useNews() {
  const [news, tell] = useState<Item | undefined>(undefined);
  useEffect(() => {
    const fading = setTimeout(() => tell(undefined), SHOWN_MS);
    return () => clearTimeout(fading);
  }, [news]);
  return [news, tell] as const;
}

export function News({ news, talk: { asked, share } }: { news?: Item; talk: Talk }) {
  const wanted = news?.wanted;
  return (
    <div class="news" role="status">
      {news && (
        <p>
          <span>{news.text}</span>
          {wanted !== undefined && asked.has(wanted) && share && (
            <button class="tool" onClick={() => share(wanted)}>
              {t("talk-share")}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
