// The shape of each pencil mark.
import type { Pencil } from "./notes";

const SHAPES: Record<Pencil, string> = {
  1: "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13",
  2: "M8 1.5 15 14H1z",
  3: "M2 2h12v12H2z",
  4: "M8 .8 15.2 8 8 15.2.8 8z",
};

export function PencilMark({ pencil }: { pencil: Pencil }) {
  return (
    <svg class="pencil-mark" data-pencil={pencil} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[pencil]} />
    </svg>
  );
}
