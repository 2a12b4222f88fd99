// A toast for what has just happened at a shared board, which a screen reader announces too.
import { useEffect, useState } from "preact/hooks";
import type { Cell } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { Talk } from "../state/participants";

const SHOWN_MS = 5_000;

export interface NewsItem {
  text: string;
  /** The square of this player's clue that someone has asked for. The toast then offers to share it. */
  wanted?: Cell;
}

export function useNews() {
  const [news, showNews] = useState<NewsItem | undefined>(undefined);
  useEffect(() => {
    const fading = setTimeout(() => showNews(undefined), SHOWN_MS);
    return () => clearTimeout(fading);
  }, [news]);
  return [news, showNews] as const;
}

export function News({ news, talk: { asked, share } }: { news?: NewsItem; talk: Talk }) {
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
