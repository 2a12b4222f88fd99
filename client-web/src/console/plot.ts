// The geometry of a line chart: its axes, and the SVG path of a series.

export const WIDTH = 300;
export const HEIGHT = 100;
const MINUTE_MS = 60_000;

/** The horizontal axis. It ends at the last sample, and is measured in the unit of the samples' `at`. */
export interface Axis {
  span: number;
  /** Samples this far apart are not joined. */
  gap: number;
  startLabel: string;
  endLabel: string;
  /** The span in words, such as `5 min`. */
  period: string;
}

/** It grows with the samples, so that a console that was just opened has something to show. */
export function minutesAxis(samples: { at: number }[]): Axis {
  const covered = (samples.at(-1)?.at ?? 0) - (samples[0]?.at ?? 0);
  const minutes = Math.max(1, Math.ceil(covered / MINUTE_MS));
  const period = `${minutes} min`;
  // A longer gap means that the server was away, or the tab asleep.
  return { span: minutes * MINUTE_MS, gap: 15_000, startLabel: `${period} ago`, endLabel: "now", period };
}

/** The least of 1, 2, 5, 10, 20 and so on that reaches `peak`. */
export function ceiling(peak: number) {
  const power = 10 ** Math.floor(Math.log10(Math.max(peak, 1)));
  return power * ([1, 2, 5].find((step) => step * power >= peak) ?? 10);
}

export function trace(points: { at: number; value: number | null }[], top: number, { span, gap }: Axis) {
  const end = points.at(-1)?.at ?? 0;
  const steps = points.map(({ at, value }, index) => {
    if (value === null) return "";
    const before = points[index - 1];
    const point = `${(WIDTH * (1 - (end - at) / span)).toFixed(1)} ${(HEIGHT * (1 - value / top)).toFixed(1)}`;
    // With round caps, `h0` draws a point that stands alone as a dot.
    return before && before.value !== null && at - before.at < gap ? `L${point}` : `M${point}h0`;
  });
  return steps.join("");
}
