// What a square says besides any clue: the chosen one if it is revealed, and otherwise the latest.
import type { Cell } from "../../../generated/wire";
import { remarkOf, type ShownSquare } from "../state/squares";

interface Props {
  squares: readonly ShownSquare[];
  chosen?: ShownSquare;
  latest?: Cell;
}

export function Remark({ squares, chosen, latest }: Props) {
  const speaker = [chosen, squares.find(({ cell }) => cell === latest)].find((one) => one && remarkOf(one));
  if (!speaker) return null;
  return (
    <p key={speaker.cell} class="square-remark">
      <b>
        <bdi>{speaker.name}</bdi>
      </b>{" "}
      <q dir="auto">{remarkOf(speaker)}</q>
    </p>
  );
}
