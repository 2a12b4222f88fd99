// The picture of a lane: a player's avatar, a team's badge, or an outline for what is not a person.
import { Avatar } from "../ui/Avatar";
import type { Lane } from "./lanes";
import { RoomIcon } from "./RoomIcon";
import { TeamBadge } from "./TeamBadge";

export function LaneMark({
  lane: { kind, team, members },
}: {
  lane: Pick<Lane, "kind" | "team" | "members">;
}) {
  if (kind === "ghost" || kind === "par") return <RoomIcon name={kind} />;
  if (team) return <TeamBadge team={team} />;
  return members[0] ? <Avatar member={members[0]} /> : null;
}
