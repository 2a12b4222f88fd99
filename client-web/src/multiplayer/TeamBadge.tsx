// A team's emblem on a shield of its colour. It scales with the font size, as an avatar does.
import "./team-badge.css";
import type { TeamId } from "../generated/wire";
import { teamColour } from "./teams";

/** Shapes and not numbers, since a badge often stands beside a place. */
const EMBLEMS = [
  "M6 0l5 6-5 6-5-6z", // diamond
  "M6 0l1.7 4 4.3.4-3.3 2.9 1 4.2L6 9.3l-3.7 2.2 1-4.2L0 4.4 4.3 4z", // star
  "M6 .5l5.5 10H.5z", // triangle
  "M7 .6A5.5 5.5 0 1 0 11.5 8 4.4 4.4 0 0 1 7 .6", // moon
  "M7.5 0 1.5 7H5l-1 5 6.5-7.5H7z", // bolt
  "M6 0c2 3 4 5 4 8a4 4 0 0 1-8 0c0-3 2-5 4-8", // drop
  "M6 11.5C-3 5 2-2 6 3c4-5 9 2 0 8.5", // heart
  "M1 10 0 2l3.5 3L6 1l2.5 4L12 2l-1 8z", // crown
  "M1.5 1.5h9v9h-9z", // square
  "M4.3.5h3.4v3.8h3.8v3.4H7.7v3.8H4.3V7.7H.5V4.3h3.8z", // plus
  "M6 1a5 5 0 1 0 0 10A5 5 0 0 0 6 1", // disc
  "M.5 1h11v2.4H.5zm0 3.8h11v2.4H.5zm0 3.8h11V11H.5z", // bars
  "M1.5.5h9L6.6 6l3.9 5.5h-9L5.4 6z", // hourglass
  "M6 .5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11m0 2.5a3 3 0 1 1 0 6 3 3 0 0 1 0-6", // ring
  "M0 6Q4 0 9 5l3-3v8L9 7q-5 5-9-1", // fish
  "M6 0l3.5 4.5H8L11 9H7v3H5V9H1l3-4.5H2.5z", // tree
];

export function TeamBadge({ team }: { team: TeamId }) {
  return (
    <span class="team-badge" style={{ "--team-colour": teamColour(team) }} aria-hidden="true">
      <svg viewBox="0 0 12 12">
        <path d={EMBLEMS[team - 1]} />
      </svg>
    </span>
  );
}
