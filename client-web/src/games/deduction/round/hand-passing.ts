// Detects a hand of clues changing holder.
// It compares room snapshots, so it also catches a change made while offline.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { RoomSession } from "../../../multiplayer/room-session";
import { holdersOf, nameAt, ownSeat, type InRound } from "../../../multiplayer/round";
import type { NewsItem } from "./News";

export interface HandPassing {
  from: Seat;
  to: Seat;
  /** How many times a hand has come to this player or left them. */
  count: number;
}

export function wordPassing(session: RoomSession, { from, to }: Pick<HandPassing, "from" | "to">) {
  const me = ownSeat(session);
  const names = { from: nameAt(session, from), to: nameAt(session, to) };
  // Someone who has left may no longer be listed.
  if (!names.from) return t(to === me ? "hand-left-to-you" : "hand-left-passed", names);
  if (to === me) return t("hand-to-you", names);
  return t(from === me ? "hand-from-you" : "hand-passed", names);
}

/** Shows a toast when a hand is passed, and returns the latest passing that involved this player. */
export function useHandPassing({ session, round }: InRound, showNews: (item: NewsItem) => void) {
  const holders = holdersOf({ session, round });
  const before = useRef(holders);
  const [own, setOwn] = useState<HandPassing | undefined>(undefined);
  useEffect(() => {
    const passings = holders
      .map((to, hand) => ({ from: before.current[hand] ?? to, to }))
      .filter(({ from, to }) => from !== to);
    before.current = holders;
    const mine = passings.find(({ from, to }) => [from, to].some((seat) => seat === ownSeat(session)));
    const told = mine ?? passings[0];
    if (told) showNews({ text: wordPassing(session, told) });
    if (mine) setOwn({ ...mine, count: (own?.count ?? 0) + 1 });
  }, [holders]);
  return own;
}
