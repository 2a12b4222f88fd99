// A player's statistics by level, over their whole history. Each size has a table, since its times are its own.
import { api } from "../../api/http";
import { sizeName } from "../../games/deduction/state/size";
import type { LevelStatistics, Size } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { currentLanguage, t } from "../../i18n/locale";
import { RetryForm } from "../../shell/controls/RetryForm";
import { useLoad } from "../../ui/action";
import { Loading } from "../../ui/Loading";

const COLUMNS = ["level", "solved", "clean", "best", "median"];

export function ByLevel() {
  const lookUp = useLoad(api.statistics);
  const levels = lookUp.result?.levels;
  const solved = (rows: LevelStatistics[]) => rows.reduce((sum, { solved }) => sum + solved, 0);
  const tables = [...new Set(levels?.map(({ size }) => size))]
    .map((size) => ({ size, rows: levels?.filter((row) => row.size === size) ?? [] }))
    .sort((a, b) => solved(b.rows) - solved(a.rows));
  if (levels?.length === 0) return null;
  return (
    <section class="card by-level">
      <h2>{t("levels")}</h2>
      {tables.map((table) => (
        <LevelTable key={table.size} {...table} />
      ))}
      {levels && <p class="quiet">{t("levels.about")}</p>}
      {!levels && !lookUp.error && <Loading message={t("levels.loading")} />}
      {lookUp.error && <RetryForm action={lookUp} />}
    </section>
  );
}

function LevelTable({ size, rows }: { size: Size; rows: LevelStatistics[] }) {
  const percent = new Intl.NumberFormat(currentLanguage(), { style: "percent" });
  return (
    <table>
      <caption>{t("levels.size", { size: sizeName(size) })}</caption>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th scope="col">{t(`levels.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ level, solved, clean, best_ms, median_ms }) => (
          <tr key={level}>
            <th scope="row">{level}</th>
            <td>{t("number", { number: solved })}</td>
            <td>{percent.format(clean / solved)}</td>
            <td>{formatClock(best_ms)}</td>
            <td>{formatClock(median_ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
