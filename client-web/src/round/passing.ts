// Notices hands changing holders. It goes by the room's snapshots, so it also sees what passed while offline.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../generated/wire";
import { t } from "../i18n/locale";
import type { Item } from "./News";
import { nameAt, ownSeat, type InRound } from "./part";

export interface Passing {
  from: Seat;
  to: Seat;
  /** How many times a hand has come to this player or left them. */
  count: number;
}

export function wordPassing({ visit }: Pick<InRound, "visit">, { from, to }: Pick<Passing, "from" | "to">) {
  const me = ownSeat(visit);
  const id = to === me ? "hand-to-you" : from === me ? "hand-from-you" : "hand-passed";
  return t(id, { from: nameAt(visit, from), to: nameAt(visit, to) });
}

/** Tells of every passing, and returns the last that was this player's. */
export function usePassing({ visit, round: { holders } }: InRound, tell: (item: Item) => void) {
  const before = useRef(holders);
  const [own, setOwn] = useState<Passing | undefined>(undefined);
  useEffect(() => {
    const passings = holders
      .map((to, hand) => ({ from: before.current[hand] ?? to, to }))
      .filter(({ from, to }) => from !== to);
    before.current = holders;
    const mine = passings.find(({ from, to }) => [from, to].some((seat) => seat === ownSeat(visit)));
    const told = mine ?? passings[0];
    if (told) tell({ text: wordPassing({ visit }, told) });
    if (mine) setOwn({ ...mine, count: (own?.count ?? 0) + 1 });
  }, [holders]);
  return own;
}
