// A line chart of the last minutes, headed by its latest figures.
import { formatNumber } from "./format";
import { samples } from "./polling";
import type { Sample } from "./samples";

const WIDTH = 300;
const HEIGHT = 100;
/** Samples further apart than this are not joined: the server was away, or the tab asleep. */
const GAP_MS = 15_000;
const MINUTE_MS = 60_000;

type Measure = Exclude<keyof Sample, "at">;

/** The least of 1, 2, 5, 10, 20 and so on that reaches `peak`. */
function ceiling(peak: number) {
  const power = 10 ** Math.floor(Math.log10(Math.max(peak, 1)));
  return power * ([1, 2, 5].find((step) => step * power >= peak) ?? 10);
}

function trace(all: Sample[], measure: Measure, top: number, spanMs: number) {
  const end = all.at(-1)?.at ?? 0;
  const steps = all.map(({ at, [measure]: value }, index) => {
    if (value === null) return "";
    const before = all[index - 1];
    const point = `${(WIDTH * (1 - (end - at) / spanMs)).toFixed(1)} ${(HEIGHT * (1 - value / top)).toFixed(1)}`;
    // With round caps, `h0` draws a point that stands alone as a dot.
    return before && before[measure] !== null && at - before.at < GAP_MS ? `L${point}` : `M${point}h0`;
  });
  return steps.join("");
}

interface Props {
  title: string;
  /** One or two series. The second is dashed. */
  lines: { measure: Measure; unit: string; one?: string }[];
}

export function Chart({ title, lines }: Props) {
  const all = samples.value;
  const peak = Math.max(0, ...all.flatMap((one) => lines.map(({ measure }) => one[measure] ?? 0)));
  const top = ceiling(peak);
  // The axis grows with the samples, so that a console that was just opened has something to show.
  const minutes = Math.max(1, Math.ceil(((all.at(-1)?.at ?? 0) - (all[0]?.at ?? 0)) / MINUTE_MS));
  return (
    <figure class="card chart">
      <figcaption>
        <span class="quiet">{title}</span>
        <span class="row">
          {lines.map(({ measure, unit, one = unit }, index) => {
            const latest = all.at(-1)?.[measure] ?? null;
            return (
              <span key={measure} class={lines.length > 1 ? `key line-${index}` : undefined}>
                <strong>{latest === null ? "–" : formatNumber(latest)}</strong> {latest === 1 ? one : unit}
              </span>
            );
          })}
        </span>
      </figcaption>
      <span class="axis" aria-hidden="true">
        {formatNumber(top)}
      </span>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}: at most ${formatNumber(peak)} in the last ${minutes} min`}
      >
        <path class="rules" d={[0, HEIGHT / 2, HEIGHT].map((y) => `M0 ${y}H${WIDTH}`).join("")} />
        {lines.map(({ measure }, index) => (
          <path key={measure} class={`line-${index}`} d={trace(all, measure, top, minutes * MINUTE_MS)} />
        ))}
      </svg>
      <span class="axis" aria-hidden="true">
        <span>{minutes} min ago</span>
        <span>now</span>
      </span>
    </figure>
  );
}
