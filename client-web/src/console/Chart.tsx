// A line chart, headed by its latest figures.
import { formatNumber } from "./format";
import { ceiling, HEIGHT, minutesAxis, trace, WIDTH, type Axis } from "./plot";

interface Props<Measure extends string> {
  title: string;
  samples: ({ at: number } & Record<NoInfer<Measure>, number | null>)[];
  /** One or two series. The second is dashed. */
  lines: { measure: Measure; unit: string; one?: string }[];
  /** The default is the last minutes. */
  axis?: Axis;
}

export function Chart<Measure extends string>(props: Props<Measure>) {
  const { title, samples, lines, axis = minutesAxis(samples) } = props;
  const pointsOf = (measure: Measure) =>
    samples.map((sample): { at: number; value: number | null } => ({
      at: sample.at,
      value: sample[measure],
    }));
  const peak = Math.max(
    0,
    ...lines.flatMap(({ measure }) => pointsOf(measure).map(({ value }) => value ?? 0)),
  );
  const top = ceiling(peak);
  return (
    <figure class="card chart">
      <figcaption>
        <span class="quiet">{title}</span>
        <span class="row">
          {lines.map(({ measure, unit, one = unit }, index) => {
            const latest = pointsOf(measure).at(-1)?.value ?? null;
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
        aria-label={`${title}: at most ${formatNumber(peak)} in the last ${axis.period}`}
      >
        <path class="rules" d={[0, HEIGHT / 2, HEIGHT].map((y) => `M0 ${y}H${WIDTH}`).join("")} />
        {lines.map(({ measure }, index) => (
          <path key={measure} class={`line-${index}`} d={trace(pointsOf(measure), top, axis)} />
        ))}
      </svg>
      <span class="axis" aria-hidden="true">
        <span>{axis.startLabel}</span>
        <span>{axis.endLabel}</span>
      </span>
    </figure>
  );
}
