// A link's board with every square hidden, which spoils nothing.
import "../view/tile.css";
import "./cover.css";
import type { BoardLink, Cells } from "../../../generated/wire";
import { Picture } from "../../../themes/Artwork";
import { useTheme } from "../../../themes/current";
import { labelSquares } from "../../../themes/labels";
import { sidesOf } from "../state/size";
import { Plaque } from "../view/Plaque";

export function useCoverLabels(link: BoardLink) {
  const { size, label_seed } = link.summary;
  return labelSquares(useTheme(), { ...link, label_seed, width: sidesOf(size).width });
}

/** With `lit`, the other squares are faded. */
export function Cover({ link, lit }: { link: BoardLink; lit?: Cells }) {
  const labels = useCoverLabels(link);
  return (
    <div class="cover" aria-hidden="true" style={{ "--columns": sidesOf(link.summary.size).width }}>
      {labels.map((label, cell) => (
        <div class="tile" data-stressed={lit?.includes(cell)}>
          <div class="tile-face">
            <div class="tile-picture">
              <Picture tag={label.tag} look={label.look} />
            </div>
            <Plaque {...label} />
          </div>
        </div>
      ))}
    </div>
  );
}
