// The replay of a round that is over, with the way to send its board on.
import { useState } from "preact/hooks";
import type { PlayId } from "../../../generated/wire";
import { firstMessage, t } from "../../../i18n/locale";
import { membersOf, type InRound } from "../../../multiplayer/round";
import { SendBoard } from "../links/SendBoard";
import { ReplayLoader } from "../replay/ReplayLoader";
import { SeenBy } from "./SeenBy";

export function RoundReplay({ session, round, play }: InRound & { play: PlayId }) {
  const [wanted, setWanted] = useState(false);
  const tookPart = round.placings.some(({ seat }) => seat === session.seat.value);
  // A stored board can still be played elsewhere, and a dated one for a ranking.
  if (round.source && !tookPart && !wanted) {
    return (
      <>
        <p>{t(firstMessage(`spoiler.${round.source.kind}`) ?? "spoiler")}</p>
        <button class="button" onClick={() => setWanted(true)}>
          {t("spoiler.show")}
        </button>
      </>
    );
  }
  return (
    <>
      <SeenBy session={session} seats={round.seen_by} />
      {(tookPart || !round.source) && <SendBoard play={session.shownPlay.value ?? play} />}
      <ReplayLoader play={play} members={membersOf(session)} />
    </>
  );
}
