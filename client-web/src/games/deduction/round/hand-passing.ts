// Notices hands changing holders. It goes by the room's snapshots, so it also sees what passed while offline.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { nameAt, ownSeat, type InRound } from "../../../multiplayer/round";
import type { NewsItem } from "./News";

export interface HandPassing {
  from: Seat;
  to: Seat;
  /** How many times a hand has come to this player or left them. */
  count: number;
}

export function wordPassing(
  { session }: Pick<InRound, "session">,
  { from, to }: Pick<HandPassing, "from" | "to">,
) {
  const me = ownSeat(session);
  const id = to === me ? "hand-to-you" : from === me ? "hand-from-you" : "hand-passed";
  return t(id, { from: nameAt(session, from), to: nameAt(session, to) });
}

/** Tells of every passing, and returns the last that was this player's. */
export function useHandPassing({ session, round: { holders } }: InRound, showNews: (item: NewsItem) => void) {
  const before = useRef(holders);
  const [own, setOwn] = useState<HandPassing | undefined>(undefined);
  useEffect(() => {
    const passings = holders
      .map((to, hand) => ({ from: before.current[hand] ?? to, to }))
      .filter(({ from, to }) => from !== to);
    before.current = holders;
    const mine = passings.find(({ from, to }) => [from, to].some((seat) => seat === ownSeat(session)));
    const told = mine ?? passings[0];
    if (told) showNews({ text: wordPassing({ session }, told) });
    if (mine) setOwn({ ...mine, count: (own?.count ?? 0) + 1 });
  }, [holders]);
  return own;
}
