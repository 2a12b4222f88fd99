// The replay of a round that is over, with the way to send its board on.
import type { PlayId } from "../../../generated/wire";
import { membersOf, type InRound } from "../../../multiplayer/round";
import { SpoilerGuard, wouldSpoil } from "../../../multiplayer/SpoilerGuard";
import { SendBoard } from "../links/SendBoard";
import { ReplayLoader } from "../replay/ReplayLoader";
import { SeenBy } from "./SeenBy";

export function RoundReplay({ session, round, play }: InRound & { play: PlayId }) {
  return (
    <SpoilerGuard session={session} round={round}>
      <SeenBy session={session} seats={round.seen_by} />
      {!wouldSpoil({ session, round }) && <SendBoard play={session.shownPlay.value ?? play} />}
      <ReplayLoader play={play} members={membersOf(session)} />
    </SpoilerGuard>
  );
}
