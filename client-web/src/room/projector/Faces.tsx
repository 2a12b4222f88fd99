// Who a lane or a place belongs to, as a picture.
import "../../multiplayer/team-badge.css";
import type { Member, TeamId } from "../../generated/wire";
import { teamColour } from "../../multiplayer/teams";
import { Avatar } from "../../ui/Avatar";

const STAR = "m8 1.5 1.9 4.3 4.6.4-3.5 3.1 1 4.6L8 11.5l-4 2.4 1-4.6-3.5-3.1 4.6-.4z";
const GHOST = "M3 14V7a5 5 0 0 1 10 0v7l-2.5-2L8 14l-2.5-2zM6.3 6.5v1m3.4-1v1";

interface Props {
  /** With no team and no members, it is a ghost or the pacer. */
  of: { team?: TeamId; members: readonly Member[] };
}

/** A team's shield has a star here, since its number would be read as its place. */
export function Face({ of: { team, members } }: Props) {
  if (team) {
    return (
      <svg
        class="team-badge crest"
        viewBox="0 0 16 16"
        style={{ "--team-colour": teamColour(team) }}
        aria-hidden="true"
      >
        <path d={STAR} />
      </svg>
    );
  }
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
