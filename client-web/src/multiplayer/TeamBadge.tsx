// A team's number on a shield of its colour. It scales with the font size, as an avatar does.
import "./team-badge.css";
import type { TeamId } from "../generated/wire";
import { teamColour } from "./teams";

export function TeamBadge({ team }: { team: TeamId }) {
  return (
    <span class="team-badge" style={{ "--team-colour": teamColour(team) }} aria-hidden="true">
      {team}
    </span>
  );
}
