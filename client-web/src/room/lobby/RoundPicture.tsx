// A small drawing of a way to play: who shares a board or a flag, who races whom, and whether they must talk.
import type { RoundSpec } from "../../generated/wire";
import { teamColour } from "../../multiplayer/teams";

/** Which of a board's nine squares each side has revealed. */
const REVEALED = [
  [0, 1, 3, 4, 5, 7],
  [0, 3, 4],
  [1, 2, 4, 5],
];

function Board({ side, colour }: { side: number; colour: string }) {
  return (
    <>
      <rect class="paper" x="-14" y="0" width="28" height="28" rx="3" />
      {Array.from({ length: 9 }, (_, cell) => (
        <rect
          x={-11.5 + (cell % 3) * 8}
          y={2.5 + Math.floor(cell / 3) * 8}
          width="7"
          height="7"
          rx="1.3"
          fill={REVEALED[side]?.includes(cell) ? colour : "#d9d4c7"}
        />
      ))}
    </>
  );
}

function Flag({ colour }: { colour: string }) {
  return (
    <>
      <path d="M-12 2q6-3 12.5 0t12.5 0v19q-6 3-12.5 0t-12.5 0z" fill={colour} />
      <path class="pole" d="M-12.5 0v28" />
      <path class="query" d="M-2.3 8.5a3.2 3.2 0 1 1 4.7 2.9q-1.5.8-1.5 2.3m0 3.6v.1" />
    </>
  );
}

function Pawn({ x, colour, talks }: { x: number; colour: string; talks: boolean }) {
  return (
    <g transform={`translate(${x} 56)`}>
      <path class="pawn" d="M-7.5 0a7.5 7.5 0 0 1 15 0z" fill={colour} />
      <circle class="pawn" cy="-11" r="4.5" fill={colour} />
      {talks && (
        <>
          <path class="paper" d="M-6-29h12q2 0 2 2v5q0 2-2 2H3l-3 3v-3h-6q-2 0-2-2v-5q0-2 2-2z" />
          <path class="words" d="M-4.5-26h9m-9 3h5" stroke={colour} />
        </>
      )}
    </g>
  );
}

/** Where each side stands, and its players beside that. */
function layoutOf({ mode, in_teams }: RoundSpec) {
  if (in_teams) return { sides: [24, 88], players: [-11, 11] };
  return mode === "race"
    ? { sides: [20, 56, 92], players: [0] }
    : { sides: [56], players: [-33, -11, 11, 33] };
}

export function RoundPicture({ spec }: { spec: RoundSpec }) {
  const { sides, players } = layoutOf(spec);
  const talks = spec.mode === "split";
  const placing = talks ? "translate(0 1) scale(.85)" : "translate(0 3) scale(1.1)";
  return (
    <svg class="round-picture" viewBox="0 -1 112 58" aria-hidden="true">
      {sides.map((x, side) => {
        const colour = teamColour(sides.length > 1 ? side + 1 : 6);
        return (
          <g transform={`translate(${x} 0)`}>
            <g transform={placing}>
              {spec.game === "mystery" ? <Flag colour={colour} /> : <Board side={side} colour={colour} />}
            </g>
            {players.map((x, player) => (
              <Pawn x={x} colour={sides.length > 1 ? colour : teamColour(player + 1)} talks={talks} />
            ))}
          </g>
        );
      })}
      {spec.in_teams && <path class="bolt" d="m59 12-10 18h6l-2 14 10-19h-6z" />}
    </svg>
  );
}
