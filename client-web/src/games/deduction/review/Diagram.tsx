// A position as a small board, with the squares that an argument is about lit.
import type { Cells, State } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { Picture, StateMark } from "../../../themes/Artwork";
import { columnName, rowName } from "../../../themes/coordinates";
import type { HintReason } from "../help/reasons";
import { stripMarks } from "../wording/marks";
import type { ReviewContext } from "./context";

/** A wider board has no room for pictures and tags beside its names. */
const MOST_COLUMNS_WITH_PICTURES = 5;

interface Props {
  context: ReviewContext;
  shown: Cells;
  spotlight: HintReason["spotlight"];
}

export function Diagram({ context, shown, spotlight }: Props) {
  const { played, labels, phrases } = context;
  const { width, height, squares } = played.replay;
  const roomy = width <= MOST_COLUMNS_WITH_PICTURES;
  const columns = Array.from({ length: width }, (_, column) => column);
  const rows = Array.from({ length: height }, (_, row) => row);

  function square(cell: number) {
    const label = labels[cell];
    if (!label) return null;
    const known = shown.includes(cell) ? squares[cell]?.state : undefined;
    const imagined = known === undefined ? spotlight.imagined?.get(cell) : undefined;
    const state = known ?? imagined;
    const word = (state: State) => stripMarks(phrases.writer.state(cell, state));
    const status = state === undefined ? "hidden" : known === undefined ? "imagined" : "known";
    return (
      <td
        data-known={known}
        data-supposed={imagined}
        data-first={spotlight.first?.includes(cell) || undefined}
        data-second={spotlight.second?.includes(cell) || undefined}
        data-subject={spotlight.pointed?.includes(cell) || undefined}
      >
        <div>
          {roomy && (
            <span class="review-picture">
              <Picture tag={label.tag} look={label.look} />
            </span>
          )}
          <span>
            <b>{label.name}</b> <i class={roomy ? undefined : "unseen"}>{label.tagName}</i>
          </span>
          {state !== undefined && <StateMark state={state} />}
          <span class="unseen">
            {" "}
            {t(`review-square.${status}`, { state: state === undefined ? "" : word(state) })}
          </span>
        </div>
      </td>
    );
  }

  return (
    <table
      class="review-diagram"
      aria-label={t("review-square")}
      style={{ "--columns": width, "--rows": height }}
    >
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th scope="col">{columnName(column)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            <th scope="row">{rowName(row)}</th>
            {columns.map((column) => square(row * width + column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
