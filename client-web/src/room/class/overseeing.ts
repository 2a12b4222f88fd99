// Asks for what only the host of a class may know: the pupils' own names, and how each play is going.
import { useEffect } from "preact/hooks";
import type { RoomSnapshot, Seat } from "../../generated/wire";
import { playerName } from "../../i18n/player-name";
import type { RoomSession } from "../../multiplayer/room-session";
import { usePolling } from "../../ui/usePolling";
import { isProjected } from "./discretion";

const POLL_MS = 2_500;
/** A class arrives within seconds, so arrivals share a request. */
const BATCH_MS = 500;

export const mayOversee = (session: RoomSession, room: RoomSnapshot) =>
  room.preset === "class" && session.hosting.value && !isProjected();

/** Keeps `session.overview` current while the caller is mounted and the tab is visible. */
export function useOverviewPolling(session: RoomSession) {
  usePolling(() => session.orderOnce({ do: "oversee" }), POLL_MS, [session]);
}

/** The name behind each generated one. Empty on the projector, and for anyone but the owner of a class. */
export function useOwnNames(session: RoomSession, room: RoomSnapshot): ReadonlyMap<Seat, string> {
  const allowed = mayOversee(session, room);
  const known = allowed ? (session.overview.value?.own_names ?? []) : [];
  const names = new Map(known.map(({ seat, name }) => [seat, playerName(name)]));
  const unknown = allowed ? room.members.flatMap(({ seat }) => (names.has(seat) ? [] : seat)).join() : "";
  useEffect(() => {
    if (!unknown) return;
    const timer = setTimeout(() => void session.order({ do: "oversee" }), BATCH_MS);
    return () => clearTimeout(timer);
  }, [session, unknown]);
  return names;
}
