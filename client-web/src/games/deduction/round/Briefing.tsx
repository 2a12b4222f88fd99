// Says what split clues ask of this player, at the start and whenever their hand changes.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n/locale";
import { ownSeat, participationOf, type InRound } from "../../../multiplayer/round";
import { bringIntoView } from "../help/scrolling";
import { wordPassing, type HandPassing } from "./hand-passing";

function briefingFor({ session, round }: InRound): string {
  if (participationOf({ session, round }) !== "playing") return "briefing-watcher";
  return round.holders.some((seat) => seat === ownSeat(session)) ? "briefing-holder" : "briefing-empty";
}

export function Briefing({ session, round, passing }: InRound & { passing?: HandPassing }) {
  const [read, setRead] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoView(card.current), []);
  if (read) return null;
  const id = briefingFor({ session, round });
  return (
    <div ref={card} class="briefing">
      <p>
        <b>{passing ? wordPassing(session, passing) : t(`${id}.title`)}</b> {t(id)}
      </p>
      <button class="tool" onClick={() => setRead(true)}>
        {t("briefing-read")}
      </button>
    </div>
  );
}
