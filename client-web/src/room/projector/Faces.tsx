// Who a lane or a place belongs to, as a picture.
import type { Member, TeamId } from "../../generated/wire";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { Avatar } from "../../ui/Avatar";

const GHOST = "M3 14V7a5 5 0 0 1 10 0v7l-2.5-2L8 14l-2.5-2zM6.3 6.5v1m3.4-1v1";

interface Props {
  /** With no team and no members, it is a ghost or the pacer. */
  of: { team?: TeamId; members: readonly Member[] };
}

export function Face({ of: { team, members } }: Props) {
  if (team) return <TeamBadge team={team} />;
  if (members[0]) return <Avatar member={members[0]} />;
  return (
    <svg class="pacer-token" viewBox="0 0 16 16" aria-hidden="true">
      <path d={GHOST} />
    </svg>
  );
}

/** Avatars in a row, which overlap when there are too many for it. */
export function Crew({ members }: { members: readonly Member[] }) {
  return (
    <span class="crew">
      {members.map((member) => (
        <span key={member.seat}>
          <Avatar member={member} />
        </span>
      ))}
    </span>
  );
}
