// Reactions as they arrive, each floating up briefly with its sender's avatar.
import "./reactions.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/locale";
import { nameOf } from "../../multiplayer/members";
import type { InRoom } from "../../multiplayer/room-session";
import { ownSeat } from "../../multiplayer/round";
import { memberAt } from "../../play/members";
import { useEvents } from "../../play/useEvents";
import { Avatar } from "../../ui/Avatar";
import { FLOAT_MS, stillFloating, withReaction, type Floating } from "./floating";
import { ReactionArt } from "./ReactionArt";

/** A screen reader is told of at most one reaction in this time. */
const ANNOUNCE_EVERY_MS = 10_000;

export function ReactionStream({ session, room }: InRoom) {
  const [floating, setFloating] = useState<Floating[]>([]);
  const [announcement, announce] = useState("");
  const announcedAt = useRef(0);
  useEvents(session.reacted, (reacted) => {
    const now = Date.now();
    setFloating((all) => withReaction(all, reacted, ownSeat(session), now));
    if (now - announcedAt.current < ANNOUNCE_EVERY_MS) return;
    announcedAt.current = now;
    announce(
      t("reaction-sent", { player: nameOf(room, reacted.seat), reaction: t(`reaction-${reacted.reaction}`) }),
    );
  });
  useEffect(() => {
    const oldest = floating[0];
    if (!oldest) return;
    const expire = () => setFloating((all) => stillFloating(all, Date.now()));
    const timer = setTimeout(expire, oldest.since + FLOAT_MS - Date.now());
    return () => clearTimeout(timer);
  }, [floating]);

  return (
    <>
      <div class="reaction-stream" aria-hidden="true">
        {floating.map(({ track, seat, reaction, count, since }) => {
          const member = memberAt(room.members, seat);
          return (
            <span key={`${track}-${since}`} data-reaction={reaction} style={{ "--track": track }}>
              <ReactionArt reaction={reaction} />
              {count > 1 ? <b>×{count}</b> : member && <Avatar member={member} />}
            </span>
          );
        })}
      </div>
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
    </>
  );
}
