// The table of a link's players. A name leads to that player's replay, and the owner can remove a row.
import { Fragment } from "preact";
import { useRef, useState } from "preact/hooks";
import { boards } from "../../api/boards";
import { resultsPath } from "../../browser/route";
import type { BoardLink, ResultRow } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { failureAbout } from "../../shell/controls/Failure";
import { ActionButton } from "../../ui/ActionButton";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";

/** Each with the icon that stands for its heading where there is no room. */
const COLUMNS = [["player"], ["time"], ["mistakes", "erase"], ["hints", "hint"]] as const;
const REMARKS = ["sharer", "in_room", "seen_before", "late"] as const;

interface Props {
  link: BoardLink;
  rows: readonly ResultRow[];
  squares: number;
  onChange: () => void;
}

const isPlaced = ({ solved, seen_before, late }: ResultRow) => solved && !seen_before && !late;

export function ResultsTable({ link, rows, squares, onChange }: Props) {
  const { board } = link.summary;
  const [removing, setRemoving] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  function removed() {
    toggle.current?.focus({ preventScroll: true });
    onChange();
  }
  return (
    <>
      <table class="link-results">
        <thead>
          <tr>
            {COLUMNS.map(([column, icon]) => (
              <th scope="col">
                {icon && <Icon name={icon} />}
                <span>{t(`results-column.${column}`)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={row.play}>
              <tr data-own={row.own || undefined}>
                <th scope="row">
                  <Entrant board={board} row={row} place={isPlaced(row) ? index + 1 : undefined} />
                </th>
                <td>
                  {row.solved
                    ? formatClock(row.elapsed_ms)
                    : t("results-progress", { done: row.revealed, squares })}
                </td>
                <td>{row.mistakes}</td>
                <td>{row.hints_used}</td>
              </tr>
              {removing && (
                <tr class="row-tools">
                  <td colSpan={COLUMNS.length}>
                    <ActionButton
                      slim
                      label={t("results-remove.one")}
                      fullLabel={t("results-remove.named", { name: row.name })}
                      question={t("results-remove.question", { name: row.name })}
                      work={() => boards.removeRow(board, row.play).then(removed)}
                      renderError={failureAbout("board")}
                    />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      <p class="quiet">{t("results.order")}</p>
      {link.own && (
        <button ref={toggle} class="button" onClick={() => setRemoving(!removing)}>
          {t(removing ? "results-remove.done" : "results-remove")}
        </button>
      )}
    </>
  );
}

function Entrant({ board, row, place }: { board: string; row: ResultRow; place?: number }) {
  const remarks = REMARKS.filter((remark) => row[remark]).map((remark) => t(`results-remark.${remark}`));
  return (
    <div class="entrant">
      <span>{place ?? "–"}</span>
      <span>
        {row.has_replay ? (
          <Link to={resultsPath(board, row.play)} aria-label={t("results-replay", { name: row.name })}>
            <bdi>{row.name}</bdi> <Icon name="play" />
          </Link>
        ) : (
          <bdi>{row.name}</bdi>
        )}
        <small>{[...(row.own ? [t("own-mark")] : []), ...remarks].join(" · ")}</small>
      </span>
    </div>
  );
}
