// Says what split clues ask of this player, at the start and whenever their hand changes.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/locale";
import { bringIntoView } from "../play/scrolling";
import { ownSeat, partOf, type InRound } from "./part";
import { wordPassing, type Passing } from "./passing";

export function Briefing({ visit, round, passing }: InRound & { passing?: Passing }) {
  const [read, setRead] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoView(card.current), []);
  if (read) return null;
  const holds = round.holders.some((seat) => seat === ownSeat(visit));
  const id =
    partOf({ visit, round }) !== "playing"
      ? "briefing-watcher"
      : holds
        ? "briefing-holder"
        : "briefing-empty";
  return (
    <div ref={card} class="briefing">
      <p>
        <b>{passing ? wordPassing({ visit }, passing) : t(`${id}.title`)}</b> {t(id)}
      </p>
      <button class="tool" onClick={() => setRead(true)}>
        {t("briefing-read")}
      </button>
    </div>
  );
}
