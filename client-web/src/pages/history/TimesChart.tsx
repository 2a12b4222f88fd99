// The times of the latest solved boards as bars. The list below it has the same facts in words.
import type { PastPlay } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { formatDuration } from "../../i18n/dates";
import { currentLanguage, t } from "../../i18n/locale";
import { headingOf } from "../editions/heading";
import { measure, timesOf } from "./times";

/** The least number of slots, so that a short history does not get huge bars. */
const MIN_SLOTS = 8;

/** Sizes are percentages, not view box units, so that the chart's text keeps its size on a phone. */
const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

export function TimesChart({ plays }: { plays: readonly PastPlay[] }) {
  const times = timesOf(plays);
  const { fastest, median, slowest, ticks, top } = measure(times.map(({ ms }) => ms));
  const slot = 1 / Math.max(MIN_SLOTS, times.length);
  const spell = (ms: number) => formatDuration(ms, currentLanguage());
  const summary = {
    count: times.length,
    fastest: spell(fastest),
    median: spell(median),
    slowest: spell(slowest),
  };
  return (
    <section class="card">
      <h2>{t("chart")}</h2>
      {times.length === 0 ? (
        <p class="quiet">{t("chart.empty")}</p>
      ) : (
        <>
          <p class="quiet">{t("chart.summary", summary)}</p>
          <div class="chart">
            <svg role="img" aria-label={t("chart.label")}>
              {ticks.map((tick) => (
                <>
                  <line x2="100%" y1={percent(1 - tick / top)} y2={percent(1 - tick / top)} />
                  <text x="-8" y={percent(1 - tick / top)}>
                    {formatClock(tick)}
                  </text>
                </>
              ))}
              {times.map(({ past, ms, clean }, index) => (
                <g key={past.play}>
                  <title>{`${headingOf(past.origin)}: ${spell(ms)}`}</title>
                  <rect
                    class={clean ? "clean" : undefined}
                    x={percent((index + 0.18) * slot)}
                    y={percent(1 - Math.min(1, ms / top))}
                    width={percent(0.64 * slot)}
                    height={percent(Math.min(1, ms / top))}
                    rx="2"
                  />
                  {ms > top && (
                    <text class="beyond" x={percent((index + 0.5) * slot)} y="-8">
                      ↑
                    </text>
                  )}
                </g>
              ))}
            </svg>
          </div>
          <ul class="chart-legend quiet">
            <li class="clean">{t("chart.clean")}</li>
            <li>{t("chart.helped")}</li>
          </ul>
        </>
      )}
    </section>
  );
}
