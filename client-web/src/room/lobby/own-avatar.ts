// The player's chosen avatar, which the browser keeps from room to room.
import { useEffect } from "preact/hooks";
import { throwIfRefused } from "../../api/client";
import { readPreference, writePreference } from "../../browser/preferences";
import { isAdmitted } from "../../multiplayer/members";
import type { RoomSession } from "../../multiplayer/room-session";
import { AVATARS, type AvatarName } from "../../ui/avatars";

export async function chooseAvatar(session: RoomSession, name: AvatarName) {
  throwIfRefused(await session.order({ do: "choose_avatar", avatar: AVATARS.indexOf(name) }));
  writePreference("avatar", name);
}

/** Tells the room the kept choice, once the player is in. If it is refused, they go by their seat's picture. */
export function useKeptAvatar(session: RoomSession) {
  const me = session.me.value;
  const isIn = !!me && isAdmitted(me);
  useEffect(() => {
    const avatar = AVATARS.findIndex((name) => name === readPreference("avatar"));
    if (isIn && avatar >= 0 && avatar !== me.avatar) void session.order({ do: "choose_avatar", avatar });
  }, [session, isIn]);
}
